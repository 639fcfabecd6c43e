//! Tells an error that a newer JDK would not give from a typo.

/// A line for each name that a release since 11 added to the usual packages: the release, then `class` and the
/// new classes, or a method as `name/arity` and the classes that got it.
const ADDITIONS: &str = include_str!("additions.txt");

/// Whether javac's `message` is about something that a release after `release` added. `code` is the file's.
pub fn explains(message: &str, release: u32, code: &str) -> bool {
    since(release).any(|(owner, method)| match method {
        Some((name, arity)) => {
            misses_method(message, owner, name, code) || misses_overload(message, owner, name, arity)
        }
        None => field(message, "symbol:").is_some_and(|symbol| symbol.rsplit(' ').next() == Some(owner)),
    })
}

/// What came after `release`: each a class, with a method's name and arity unless the whole class is new.
pub fn since(release: u32) -> impl Iterator<Item = (&'static str, Option<(&'static str, &'static str)>)> {
    let lines = ADDITIONS.lines().filter_map(|line| line.split_once(' '));
    let newer = lines.filter(move |(since, _)| since.parse().is_ok_and(|since: u32| since > release));
    newer.flat_map(|(_, rest)| {
        let (member, owners) = rest.split_once(' ').unwrap_or_default();
        owners.split(' ').map(|owner| (owner, member.split_once('/')))
    })
}

fn field<'a>(message: &'a str, label: &str) -> Option<&'a str> {
    message.lines().find_map(|line| line.trim().strip_prefix(label)).map(str::trim)
}

fn misses_method(message: &str, owner: &str, name: &str, code: &str) -> bool {
    let is_named =
        field(message, "symbol:").is_some_and(|symbol| symbol.starts_with(&format!("method {name}(")));
    is_named
        && match field(message, "location:").and_then(|place| place.split('<').next()?.rsplit(' ').next()) {
            Some(class) if class.starts_with("java.") => class.rsplit('.').next() == Some(owner),
            _ => code.contains(&format!("extends {owner}")),
        }
}

/// javac has one wording for a method that has other overloads, and one for a method that has none.
fn misses_overload(message: &str, owner: &str, name: &str, arity: &str) -> bool {
    let headline = message.lines().next().unwrap_or_default();
    let given = match headline.split_once(&format!("found for {name}(")) {
        Some((_, given)) if message.contains(&format!(".{owner}.{name}(")) => Some(given),
        None if headline.starts_with(&format!("method {name} in "))
            && headline.contains(&format!(".{owner} ")) =>
        {
            field(message, "found:")
        }
        _ => None,
    };
    given.is_some_and(|given| !given.starts_with("no ") && given.split(',').count().to_string() == arity)
}
