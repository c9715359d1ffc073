//! Games in play, which JavaScript holds by number.

use std::cell::RefCell;

use sudokiln_calls::{Call, Fault, Play};

use crate::host::{Page, emit_json, emit_reply};

thread_local! {
    static GAMES: RefCell<Vec<Option<Box<Play>>>> = const { RefCell::new(Vec::new()) };
}

/// `words` are the call's name, and then the numbers of the games that it is about.
pub(crate) fn answer(words: &str, input: &str, options: &str) -> Result<(), Fault> {
    let mut words = words.split(' ');
    let name = words.next().unwrap_or_default();
    let mut numbers = words.filter_map(|word| word.parse().ok());
    let Some(number) = numbers.next() else {
        let call = Call::starting_game(name, input, options)?;
        // The package passes the time with every call that needs it.
        let (game, record) = call.start_game(None, &Page::of(&call))?;
        emit_reply(record);
        emit_json(&keep(game).to_string());
        return Ok(());
    };
    if name == "dispose" {
        return take(number).map(drop);
    }
    let call = Call::on_game(name, input, options)?;
    // The second game is copied, since it may be the same as the first.
    let other = numbers.next().map(|other| with_game(other, |game| game.clone())).transpose()?;
    with_game(number, |game| call.act_on(game, other, &Page::of(&call)))?.map(emit_reply)
}

fn take(number: usize) -> Result<Box<Play>, Fault> {
    let game = GAMES.with_borrow_mut(|games| games.get_mut(number)?.take());
    game.ok_or_else(|| Fault::invalid(&"this game no longer exists"))
}

/// The game is taken out of the list while `work` runs. Otherwise a trap would leave the list
/// borrowed, and every other game would fail.
fn with_game<T>(number: usize, work: impl FnOnce(&mut Play) -> T) -> Result<T, Fault> {
    let mut game = take(number)?;
    let outcome = work(&mut game);
    GAMES.with_borrow_mut(|games| games[number] = Some(game));
    Ok(outcome)
}

/// Returns the game's number.
fn keep(game: Play) -> usize {
    GAMES.with_borrow_mut(|games| {
        let number = games.iter().position(Option::is_none).unwrap_or(games.len());
        games.resize_with(games.len().max(number + 1), || None);
        games[number] = Some(Box::new(game));
        number
    })
}
