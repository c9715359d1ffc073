//! The seed of a calendar date.

/// Text that is not a calendar date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a calendar date; write it as YYYY-MM-DD, such as 2027-01-31")]
pub struct InvalidDate(String);

/// The seed that gives everyone the same puzzle on `date`, which is written `YYYY-MM-DD`. Any text
/// as `series` makes a daily series of one's own.
///
/// ```
/// use sudokiln::generate::daily_seed;
///
/// assert_eq!(daily_seed("2028-02-29", None).unwrap(), "daily:2028-02-29");
/// assert_eq!(daily_seed("2028-02-29", Some("club")).unwrap(), "daily:2028-02-29/club");
/// assert!(daily_seed("2027-02-29", None).is_err());
/// ```
pub fn daily_seed(date: &str, series: Option<&str>) -> Result<String, InvalidDate> {
    let number = |text: &str, digits: usize| {
        let is_plain = text.len() == digits && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse::<u32>().ok().filter(|_| is_plain)
    };
    let is_date = || {
        let (year, rest) = date.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let (year, month, day) = (number(year, 4)?, number(month, 2)?, number(day, 2)?);
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (1..=days).contains(&day).then_some(())
    };
    is_date().ok_or_else(|| InvalidDate(date.to_owned()))?;
    Ok(series.map_or_else(|| format!("daily:{date}"), |series| format!("daily:{date}/{series}")))
}
