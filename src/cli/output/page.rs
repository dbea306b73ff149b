//! A table as a page to print.

use super::Table;

const STYLE: &str = "body{font:11pt/1.4 system-ui,sans-serif;color:#111;max-width:44em;margin:2em auto;padding:0 1em}\
h1{font:700 20pt Georgia,serif;margin:0}p{margin:.4em 0}\
table{border-collapse:collapse;width:100%;margin:1em 0;font-variant-numeric:tabular-nums}\
th,td{padding:.3em .7em;text-align:right}th{border-bottom:2px solid;vertical-align:bottom}\
tr{break-inside:avoid}tr.first td{border-top:1px solid #888}td:first-child{font-weight:700}";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A row whose first cell is not empty starts a new group.
pub fn html(title: &str, about: &str, table: &Table, note: &str) -> String {
    let row = |(i, row): (usize, &Vec<String>)| {
        let tag = if i == 0 { "th" } else { "td" };
        let cells: String = row
            .iter()
            .map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell)))
            .collect();
        format!(
            "<tr{}>{cells}</tr>\n",
            if row[0].is_empty() {
                ""
            } else {
                " class=\"first\""
            }
        )
    };
    let rows: Vec<String> = table.rows.iter().enumerate().map(row).collect();
    let [title, about, note] = [title, about, note].map(escaped);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>{STYLE}</style>\n\
         <h1>{title}</h1>\n<p>{about}</p>\n<table>\n<thead>{}</thead>\n{}</table>\n<p>{note}</p>\n</html>\n",
        rows[0],
        rows[1..].concat()
    )
}
