//! Ranges of dates, and dates within names and titles.

use anyhow::{Context, ensure};
use jiff::civil::Date;
use jiff::fmt::strtime;
use sudokiln::generate::daily_seed;

/// Stands for the day, as YYYY-MM-DD.
pub(super) const DATE: &str = "{date}";
/// Stands for the day in the strftime format that follows it, up to the closing brace.
const FORMATTED: &str = "{date:";
/// A range may span about ten years.
const MOST_DAYS: usize = 3660;

/// The days of a date, or of a range with both its ends.
pub(super) fn days_of(dates: &str) -> anyhow::Result<Vec<Date>> {
    let day = |text: &str| {
        daily_seed(text, None)?;
        text.parse::<Date>().with_context(|| format!("cannot count days from {text}"))
    };
    let (first, last) = dates.split_once("..").unwrap_or((dates, dates));
    let (first, last) = (day(first.trim())?, day(last.trim())?);
    ensure!(first <= last, "{last} is before {first}; write the earlier date first");
    let all = std::iter::successors(Some(first), |day| day.tomorrow().ok());
    let days: Vec<_> = all.take_while(|day| *day <= last).take(MOST_DAYS + 1).collect();
    ensure!(days.len() <= MOST_DAYS, "a range has at most {MOST_DAYS} days; make it in parts");
    Ok(days)
}

pub(super) fn has_date(text: &str) -> bool {
    text.contains(DATE) || text.contains(FORMATTED)
}

/// `text` once for each of the `dates`, with the date filled in.
pub(super) fn dated(text: &str, dates: &[Date]) -> anyhow::Result<Vec<String>> {
    let fill = |&date: &Date| {
        let text = text.replace(DATE, &date.to_string());
        let mut parts = text.split(FORMATTED);
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let shown = part.split_once('}').and_then(|(format, rest)| {
                Some(strtime::format(format, date).ok().filter(|it| it != format)? + rest)
            });
            filled += &shown.with_context(|| {
                format!("{FORMATTED}{part} has no usable format for a date; write one such as {{date:%d.%m.%Y}}")
            })?;
        }
        Ok(filled)
    };
    dates.iter().map(fill).collect()
}
