//! `techniques`: lists the techniques in teaching order, and marks those that can be practised.

use anyhow::bail;
use clap::Args;
use serde_json::{Value, json};
use sudokiln::format::Format;
use sudokiln::generate::practice_techniques;
use sudokiln::technique::Technique;

use crate::options::AnyFormat;
use crate::output::{asked_format, write_text};
use crate::run::{Run, Status};

const EXAMPLES: &str = "\
Examples:
  sudokiln techniques
  sudokiln techniques --practice --format line";

/// List the solving techniques, and those that `generate --technique` offers
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Techniques {
    /// List only those that `generate --technique` offers
    #[arg(long)]
    practice: bool,
}

impl Techniques {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        let listed = if self.practice { practice_techniques() } else { Technique::ALL };
        let title = |technique| run.messages.language.technique_name(technique);
        let is_offered = |technique| practice_techniques().contains(&technique);
        let object =
            |it: Technique| json!({"name": it, "title": title(it), "practice": is_offered(it)});
        let lines = |line: &dyn Fn(Technique) -> String| {
            listed.iter().map(|&technique| line(technique) + "\n").collect::<String>()
        };
        let text = match asked_format(run)?.map_or(Ok(Format::Grid), AnyFormat::text)? {
            Format::Grid => {
                let mark = |technique| if is_offered(technique) { '*' } else { ' ' };
                let table = lines(&|it| format!("{} {it:29}{}", mark(it), title(it)));
                format!("{}\n{table}", run.messages.get("techniques-heading"))
            }
            Format::Line => lines(&|technique| technique.to_string()),
            Format::Jsonl => lines(&|technique| object(technique).to_string()),
            Format::Json => {
                format!("{:#}\n", listed.iter().copied().map(object).collect::<Value>())
            }
            other => bail!("{other} cannot hold this list; choose text, line, jsonl or json"),
        };
        write_text(run, text.as_bytes()).map(|()| Status::Done)
    }
}
