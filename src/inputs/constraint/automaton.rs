//! A regular expression as a table of states, which both checks a string and tells what may come next in it.

use std::collections::HashMap;
use std::hash::Hash;

use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, MatchKind};

/// Stands for every character that is not ASCII.
const OTHER: u8 = 128;
const MAX_STATES: usize = 2000;
const MAX_BYTES: usize = 1 << 18;

/// The states are numbered from 0, which is the start. No step leads to a state from which no match is left.
#[derive(Debug, Clone, PartialEq)]
pub struct Automaton {
    /// For each state, where each symbol leads.
    steps: Vec<Vec<Option<u16>>>,
    accepts: Vec<bool>,
}

impl Automaton {
    /// The strings that `pattern` matches as a whole.
    pub fn new(pattern: &str) -> Result<Self, String> {
        if !pattern.is_ascii() {
            return Err("a pattern can name only ASCII characters".to_owned());
        }
        let too_large =
            || "this pattern has too many states; put bounds on `length` in place of `{m,n}`".to_owned();
        let parsed = syntax::parse_with(pattern, &syntax::Config::new().unicode(false).utf8(false));
        let parsed = parsed.map_err(|error| {
            let reason = error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
            format!("this is not a regular expression: {reason}")
        })?;
        let nfa = thompson::Config::new().utf8(false).which_captures(thompson::WhichCaptures::None);
        let nfa =
            thompson::Compiler::new().configure(nfa.nfa_size_limit(Some(MAX_BYTES))).build_from_hir(&parsed);
        let config = dense::Config::new()
            .match_kind(MatchKind::All)
            .start_kind(StartKind::Anchored)
            .minimize(true)
            .dfa_size_limit(Some(MAX_BYTES))
            .determinize_size_limit(Some(MAX_BYTES));
        let dfa = dense::Builder::new().configure(config).build_from_nfa(&nfa.map_err(|_| too_large())?);
        let dfa = dfa.map_err(|_| too_large())?;
        let first =
            dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).map_err(|_| too_large())?;
        let accepts = |state| dfa.is_match_state(dfa.next_eoi_state(state));
        Self::explore(first, |state, symbol| Some(dfa.next_state(state, symbol)), accepts)
            .ok_or_else(too_large)
    }

    /// The strings of both, unless that takes too many states.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let step = |(own, others), symbol: u8| {
            Some((self.step(own, symbol.into())?, other.step(others, symbol.into())?))
        };
        Self::explore((0, 0), step, |(own, others)| self.accepts(own) && other.accepts(others))
    }

    fn explore<S: Copy + Eq + Hash>(
        first: S,
        step: impl Fn(S, u8) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Option<Self> {
        let (mut states, mut numbers, mut steps) = (vec![first], HashMap::from([(first, 0)]), Vec::new());
        while let Some(&state) = states.get(steps.len()) {
            let mut number = |next| {
                *numbers.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() as u16 - 1
                })
            };
            steps.push((0..=OTHER).map(|symbol| step(state, symbol).map(&mut number)).collect::<Vec<_>>());
            (states.len() <= MAX_STATES).then_some(())?;
        }
        let accepts: Vec<_> = states.into_iter().map(accepts).collect();
        let mut sources = vec![Vec::new(); steps.len()];
        for (state, row) in steps.iter().enumerate() {
            row.iter().flatten().for_each(|&next| sources[usize::from(next)].push(state));
        }
        let mut can_match = vec![false; steps.len()];
        let mut pending: Vec<_> = (0..steps.len()).filter(|&state| accepts[state]).collect();
        while let Some(state) = pending.pop() {
            if !std::mem::replace(&mut can_match[state], true) {
                pending.append(&mut sources[state]);
            }
        }
        steps.iter_mut().flatten().for_each(|next| _ = next.take_if(|next| !can_match[usize::from(*next)]));
        Some(Self { steps, accepts })
    }

    pub fn state_count(&self) -> usize {
        self.steps.len()
    }

    pub fn step(&self, state: usize, code: i64) -> Option<usize> {
        self.steps[state][code.clamp(0, OTHER.into()) as usize].map(usize::from)
    }

    pub fn accepts(&self, state: usize) -> bool {
        self.accepts[state]
    }

    /// The codes that a match can hold, or none if a `.` or a `[^x]` leaves them open.
    pub fn alphabet(&self) -> Option<Vec<i64>> {
        let is_used = |code: &i64| (0..self.state_count()).any(|state| self.step(state, *code).is_some());
        (!is_used(&OTHER.into())).then(|| (0..OTHER.into()).filter(is_used).collect())
    }
}
