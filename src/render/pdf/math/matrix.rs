//! Matrices, cases and aligned equations.

use std::collections::BTreeSet;

use roxmltree::Node;

use super::nodes::{elements, words};
use super::{Formula, NOTHING};
use crate::render::pdf::code::array;

impl Formula {
    /// The pairs of columns of aligned equations share a cell, so that a relation keeps its spacing.
    pub(super) fn table(&mut self, node: Node) -> String {
        self.has_long_piece = true;
        let is_display = node.attribute("displaystyle") == Some("true");
        let leans = |cell: Node, side: &str| {
            let style = cell.attribute("style").unwrap_or_default();
            style.split(';').any(|rule| rule.contains("text-align") && rule.ends_with(side))
        };
        let (mut rows, mut columns, mut is_left) = (Vec::new(), 1, false);
        let (mut across, mut down) = (BTreeSet::new(), BTreeSet::new());
        across.extend(styled(node, "border-top").then_some(0));
        down.extend(styled(node, "border-left").then_some(0));
        for row in elements(node) {
            let (mut code, mut is_open) = (String::new(), false);
            for (column, cell) in elements(row).into_iter().enumerate() {
                if styled(cell, "width: 50%") && words(cell).is_empty() {
                    continue;
                }
                across.extend(styled(cell, "border-top").then_some(rows.len()));
                down.extend(styled(cell, "border-left").then_some(column));
                columns = columns.max(if words(row).is_empty() { 1 } else { column + 1 });
                down.extend(styled(cell, "border-right").then_some(column + 1));
                is_left |= !is_display && leans(cell, "left");
                if !code.is_empty() {
                    code.push(if is_open { '&' } else { ',' });
                }
                self.run = 0;
                let content = self.row(cell);
                code += &match is_display {
                    true if is_open => format!("display({NOTHING}{content})"),
                    true => format!("display({content})"),
                    false => content,
                };
                is_open = is_display && !is_open && leans(cell, "right");
            }
            if !rows.is_empty() && words(row).is_empty() && row.next_sibling_element().is_none() {
                break;
            }
            rows.push(if code.is_empty() { NOTHING.to_owned() } else { code });
        }
        down.retain(|line| *line <= columns);
        let listed = |lines: BTreeSet<usize>| array(lines.iter().map(usize::to_string));
        let lines = format!("augment:#(hline:{},vline:{})", listed(across), listed(down));
        let align = if is_left { "left" } else { "center" };
        format!(
            "mat(delim:#none,align:#{align},column-gap:#1em,row-gap:#0.45em,{lines},{};)",
            rows.join(";")
        )
    }
}

fn styled(node: Node, rule: &str) -> bool {
    node.attribute("style").is_some_and(|style| style.contains(rule))
}
