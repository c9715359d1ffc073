//! Writes the TypeScript declarations of the library's data, for `tools/declarations.js`.
//!
//! It is a WebAssembly module of its own, so that it shares the engine's build of the library.

#![cfg(target_family = "wasm")]
#![allow(unsafe_code, reason = "naming imports and exports counts as unsafe; no block is")]

use std::collections::BTreeSet;

use sudokiln::Clash;
use sudokiln::explain::Hint;
use sudokiln::format::{Format, Record, Symbols};
use sudokiln::game::{Action, Comparison};
use sudokiln_calls::views;
use ts_rs::{Config, TS, TypeVisitor};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies one declaration, in UTF-8.
    safe fn emit(start: *const u8, length: usize);
}

/// Declares each type that it meets, and those that the type names in turn.
struct Declarations {
    config: Config,
    met: BTreeSet<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let has_own_name = T::output_path().is_some();
        if has_own_name && self.met.insert(T::ident(&self.config)) {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            emit(text.as_ptr(), text.len());
            T::visit_dependencies(self);
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn declare() {
    // Indices and counts stay below 2^53 in JavaScript, and come through JSON as numbers.
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, met: BTreeSet::new() };
    all.visit::<Record>();
    all.visit::<Hint>();
    all.visit::<Clash>();
    all.visit::<Action>();
    all.visit::<Comparison>();
    all.visit::<Format>();
    all.visit::<Symbols>();
    all.visit::<views::State<'static>>();
    all.visit::<views::Layout<'static>>();
    all.visit::<views::RulesDescription>();
    all.visit::<views::RuleExample>();
}
