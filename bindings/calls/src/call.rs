//! One call, checked and ready to be answered.

use serde::Serialize;
use sudokiln::format::{self, Entry};
use sudokiln::{Puzzle, json};

use crate::arguments::{Arguments, without_surrogates};
use crate::table::{CALLS, GAME_CALLS, GAME_STARTS, ON_TWO_GAMES, SCORING, WITHOUT_INPUT, has};
use crate::{Fault, Host};

/// A call whose name and options are known to be sound.
pub struct Call<'a> {
    pub(crate) name: &'a str,
    /// A puzzle in any format, or a saved game.
    pub(crate) input: &'a str,
    pub(crate) arguments: Arguments,
}

/// What a call gives.
pub enum Reply {
    /// Data, as JSON.
    Json(String),
    /// A puzzle in some format, a key, a picture or a saved game.
    Text(String),
}

impl Reply {
    pub(crate) fn of(value: &(impl Serialize + ?Sized)) -> Result<Self, Fault> {
        Ok(Self::Json(json::text(value)))
    }

    /// The JSON or the text as it stands.
    pub fn into_string(self) -> String {
        let (Self::Json(text) | Self::Text(text)) = self;
        text
    }
}

impl<'a> Call<'a> {
    /// A call for [`Self::answer`]. `options` is a JSON object, or empty.
    pub fn new(name: &'a str, input: &'a str, options: &str) -> Result<Self, Fault> {
        let unknown = || Fault::unknown("call", name, CALLS.iter().map(|call| call.0));
        let &(_, group, own, _) = CALLS.iter().find(|call| call.0 == name).ok_or_else(unknown)?;
        if has(WITHOUT_INPUT, name) {
            refuse_input(name, input)?;
        }
        let arguments = match Arguments::read(options, group, &[own]) {
            Err(_) if Self::takes_answers(name) => {
                Arguments::read(&without_surrogates(options), group, &[own])
            }
            outcome => outcome,
        };
        Ok(Self { name, input, arguments: arguments? })
    }

    /// Whether the options of this call hold answers. A bad answer is never a fault, so text that is
    /// not valid Unicode must be let through.
    pub fn takes_answers(name: &str) -> bool {
        has(SCORING, name)
    }

    /// The call `new` or `load`, for [`Self::start_game`].
    pub fn starting_game(name: &'a str, input: &'a str, options: &str) -> Result<Self, Fault> {
        let unknown = || Fault::unknown("call", name, GAME_STARTS.iter().map(|call| call.0));
        let &(_, group, own) = GAME_STARTS.iter().find(|it| it.0 == name).ok_or_else(unknown)?;
        Ok(Self { name, input, arguments: Arguments::read(options, group, &[own])? })
    }

    /// A call for [`Self::act_on`].
    pub fn on_game(name: &'a str, input: &'a str, options: &str) -> Result<Self, Fault> {
        let unknown = || Fault::unknown("call", name, GAME_CALLS.iter().map(|call| call.0));
        let &(_, own) = GAME_CALLS.iter().find(|call| call.0 == name).ok_or_else(unknown)?;
        if !has(ON_TWO_GAMES, name) {
            refuse_input(name, input)?;
        }
        Ok(Self { name, input, arguments: Arguments::read(options, "", &[own, "now"])? })
    }

    /// Fails if the action of `play` came with an option that it does not use, such as a digit for
    /// `undo`. JavaScript does not ask for this, because its first release allowed such options.
    pub fn refuse_spare_option(&self) -> Result<(), Fault> {
        match &self.arguments.spare_option {
            Some(name) => Err(Fault::invalid(&format_args!("this action takes no \"{name}\""))),
            None => Ok(()),
        }
    }

    /// The seconds that it may take. The host keeps the time.
    pub fn timeout(&self) -> Option<f64> {
        self.arguments.timeout
    }

    /// Does the work of a call from [`Self::new`].
    pub fn answer(&self, host: &dyn Host) -> Result<Reply, Fault> {
        let call = CALLS.iter().find(|call| call.0 == self.name);
        call.ok_or_else(|| Fault::invalid(&"this call needs a game"))?.3(self, host)
    }

    pub(crate) fn entry(&self, host: &dyn Host) -> Result<Entry, Fault> {
        self.entry_in(self.input, host)
    }

    pub(crate) fn entry_in(&self, text: &str, host: &dyn Host) -> Result<Entry, Fault> {
        let entry = format::parse(text, &self.arguments.read)?;
        entry.rules_warning().inspect(|warning| host.warn(warning));
        Ok(entry)
    }

    pub(crate) fn puzzle(&self, host: &dyn Host) -> Result<(Entry, Puzzle), Fault> {
        let entry = self.entry(host)?;
        let puzzle = host.search(|limit| Puzzle::new(entry.grid.clone(), limit))?;
        Ok((entry, puzzle))
    }
}

fn refuse_input(name: &str, input: &str) -> Result<(), Fault> {
    match input {
        "" => Ok(()),
        _ => Err(Fault::invalid(&format_args!("{name} takes only options, and no input"))),
    }
}
