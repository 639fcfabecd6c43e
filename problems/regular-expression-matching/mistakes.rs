//! The usual mistakes.

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    Nothing,
    NeverGivesBack,
    NeedsOne,
    Prefix,
    StopsWithTheText,
}

fn fits(s: &[u8], p: &[u8], flaw: Flaw, tried: &mut HashSet<(usize, usize)>) -> bool {
    let Some(&item) = p.first() else { return s.is_empty() || flaw == Flaw::Prefix };
    if (s.is_empty() && flaw == Flaw::StopsWithTheText) || !tried.insert((s.len(), p.len())) {
        return false;
    }
    let run = s.iter().take_while(|&&letter| item == b'.' || item == letter).count();
    if p.get(1) != Some(&b'*') {
        return run > 0 && fits(&s[1..], &p[1..], flaw, tried);
    }
    let least = match flaw {
        Flaw::NeverGivesBack => run,
        Flaw::NeedsOne => 1,
        _ => 0,
    };
    (least..=run).any(|count| fits(&s[count..], &p[2..], flaw, tried))
}

fn flawed(s: &str, p: &str, flaw: Flaw) -> bool {
    fits(s.as_bytes(), p.as_bytes(), flaw, &mut HashSet::new())
}

fn star_never_gives_back(s: String, p: String) -> bool {
    flawed(&s, &p, Flaw::NeverGivesBack)
}

fn star_needs_one(s: String, p: String) -> bool {
    flawed(&s, &p, Flaw::NeedsOne)
}

fn star_is_a_wildcard(s: String, p: String) -> bool {
    flawed(&s, &p.replace('*', ".*"), Flaw::Nothing)
}

fn matches_a_prefix(s: String, p: String) -> bool {
    flawed(&s, &p, Flaw::Prefix)
}

fn stops_with_the_text(s: String, p: String) -> bool {
    flawed(&s, &p, Flaw::StopsWithTheText)
}
