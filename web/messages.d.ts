// The build writes this from assets/locales: each language's Fluent text, by its tag.

declare const sources: Record<string, string>;
export default sources;
