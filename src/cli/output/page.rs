//! A card as a page to print.

use super::table::{Cell, Table};
use crate::words::Words;
use crate::words::commands::card::TITLE;
use windage_notation::Named;

const STYLE: &str = "body{font:11pt/1.4 system-ui,sans-serif;color:#111;max-width:44em;margin:2em auto;padding:0 1em}\
h1{font:700 20pt Georgia,serif;margin:0}p{margin:.4em 0;white-space:pre-line}\
table{border-collapse:collapse;width:100%;margin:1em 0;font-variant-numeric:tabular-nums}\
th,td{padding:.3em .35em;text-align:right}thead{border-bottom:2px solid}th{font-size:9.5pt;vertical-align:bottom}\
tr{break-inside:avoid}tr.first td{border-top:1px solid #888}td:first-child{font-weight:700}";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A row whose first cell is not empty starts a new group.
fn row(cells: &[Cell], tag: &str) -> String {
    let class = if cells[0].is_empty() {
        ""
    } else {
        " class=\"first\""
    };
    let cell = |cell: &Cell| format!("<{tag}>{}</{tag}>", escaped(cell));
    let cells: String = cells.iter().map(cell).collect();
    format!("<tr{class}>{cells}</tr>\n")
}

/// A whole document, with a line above the table and one below.
pub fn html(about: &str, table: &Table, note: &str, words: Words) -> String {
    let (language, title) = (words.0.name(), words.say(TITLE));
    let about = escaped(about);
    let note = escaped(note);
    let (heading, rows) = table.rows.split_at(table.heading_rows);
    let head: String = heading.iter().map(|cells| row(cells, "th")).collect();
    let body: String = rows.iter().map(|cells| row(cells, "td")).collect();
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>{STYLE}</style>\n\
         <h1>{title}</h1>\n<p>{about}</p>\n<table>\n<thead>{head}</thead>\n{body}</table>\n<p>{note}</p>\n</html>\n"
    )
}
