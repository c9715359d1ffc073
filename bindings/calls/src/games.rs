//! The calls on a game in play. The interface keeps the game between them.

use sudokiln::figure::Figure;
use sudokiln::game::Game;
use sudokiln::json;

use crate::arguments::required;
use crate::puzzles::solved_record;
use crate::views::State;
use crate::{Call, Fault, Host, Reply};

/// A game, with the clock that its timer follows. Readings of two clocks must never be mixed.
#[derive(Clone)]
pub struct Play {
    game: Game,
    /// Reads the system's clock in milliseconds. Without it, the caller passes the option `now`.
    clock: Option<fn() -> u64>,
}

impl Call<'_> {
    /// Does the work of a call from [`Self::starting_game`], and replies with the game's record. The
    /// game follows the system's `clock` if there is one, unless the options give `now`.
    pub fn start_game(
        &self,
        clock: Option<fn() -> u64>,
        host: &dyn Host,
    ) -> Result<(Play, Reply), Fault> {
        let clock = clock.filter(|_| self.arguments.now.is_none());
        let (game, record);
        if self.name == "load" {
            game = self.saved_game(host)?;
            record = game.record();
        } else {
            let (entry, puzzle) = self.puzzle(host)?;
            record = solved_record(&entry, &puzzle);
            game = Game::new(puzzle, self.now(clock)?).described_by(&record);
        }
        record.rules_warning.iter().for_each(|warning| host.warn(warning));
        Ok((Play { game, clock }, Reply::of(&record)?))
    }

    /// Does the work of a call from [`Self::on_game`]. A call on two games takes `other` as the
    /// second, or else loads that from the input.
    pub fn act_on(
        &self,
        play: &mut Play,
        other: Option<Play>,
        host: &dyn Host,
    ) -> Result<Reply, Fault> {
        let (arguments, game, now) = (&self.arguments, &mut play.game, self.now(play.clock));
        if play.clock.is_some() && arguments.now.is_some() {
            let reason = "this game follows the system's clock; to use your own, give \"now\" \
                when you start or load it";
            return Err(Fault::invalid(&reason));
        }
        let other = || other.map_or_else(|| self.saved_game(host), |other| Ok(other.game));
        match self.name {
            "record" => return Reply::of(&game.record()),
            "state" => return Reply::of(&State::of(game)),
            "play" => {
                let action = required("action", arguments.action.as_ref())?;
                return Reply::of(
                    &game.play(action, now?).map_err(|error| Fault::invalid(&error))?,
                );
            }
            "hint" => {
                host.reason(|limit| game.hint(arguments.lang, limit).map(|_| ()))?;
                return Reply::of(&State::of(game).hint);
            }
            "hint_figure" => {
                let step: Option<usize> = json::read(&arguments.step)?;
                return Reply::of(&Figure::of_hint(game, step.unwrap_or(0), arguments.line));
            }
            "elapsed" => return Reply::of(&game.elapsed(now?)),
            "save" => return Ok(Reply::Text(game.save(now?))),
            "compare" => return Reply::of(&game.compare(&other()?)),
            "merge_totals" => game.merge_totals(&other()?, now?),
            "pause" => game.pause(now?),
            "resume" => game.resume(now?),
            "set_auto_clear" => game.set_auto_clear(required("on", arguments.on)?),
            "keep_as_start" => game.keep_as_start(),
            _ => return Err(Fault::invalid(&"this call takes no game")),
        }
        Reply::of(&())
    }

    fn now(&self, clock: Option<fn() -> u64>) -> Result<u64, Fault> {
        let reason = "this game follows your own clock, so the option \"now\" is needed";
        clock.map(|read| read()).or(self.arguments.now).ok_or_else(|| Fault::invalid(&reason))
    }

    fn saved_game(&self, host: &dyn Host) -> Result<Game, Fault> {
        Ok(host.search(|limit| Game::load(self.input, limit))?)
    }
}
