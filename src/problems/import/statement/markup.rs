//! Turns HTML, Markdown and LaTeX into the lines that a reader would see.

use regex_lite::Captures;

#[derive(Default)]
pub struct Page {
    pub lines: Vec<Line>,
    /// Fenced code, each block with its label.
    pub code: Vec<(String, String)>,
    /// The YAML between two `---` lines at the top.
    front_matter: String,
}

#[derive(Debug, Clone)]
pub struct Line {
    /// Without marks of emphasis, bullets and the like.
    pub text: String,
    /// With them, since a sample's input may hold any character.
    pub raw: String,
    /// Whether it stood in a fence or a `<pre>`.
    pub is_verbatim: bool,
}

const BLOCK_TAGS: &str =
    "p div pre br li ul ol h1 h2 h3 h4 h5 h6 tr table section blockquote details summary hr html body";
const INLINE_TAGS: &str =
    "code strong b em i u span a img font sup sub var tt small mark td th tbody thead meta head main kbd";

pub fn read(text: &str) -> Page {
    let mut page = Page::default();
    let text: String = text.chars().filter_map(plain_character).collect();
    let mut body = text.as_str();
    if let Some(found) = pattern!(r"^\s*---\n(\w+:(?s:.*?))\n---\n").captures(body) {
        page.front_matter = found[1].to_owned();
        body = &body[found[0].len()..];
    }
    // A string in an example may hold tags too, but not at the start of a line.
    let is_html =
        pattern!(r"(?im)^\s*<(p|div|pre|ul|li|h\d|html|!--)[ >]|</(sup|code|strong)>|&lt;=").is_match(body);
    let (mut lines, mut pending) = (body.lines(), String::new());
    while let Some(line) = lines.next() {
        let Some(fence) = pattern!(r"^\s*(```+|~~~)\s*([\w+#]*)[^`~]*$").captures(line) else {
            pending.extend([line, "\n"]);
            continue;
        };
        page.add_markup(&std::mem::take(&mut pending), is_html);
        let inside: Vec<_> = lines.by_ref().take_while(|line| line.trim() != &fence[1]).collect();
        let label = fence[2].to_lowercase();
        let is_example = inside.iter().any(|line| pattern!(r"^\W*Input\b").is_match(line));
        if is_example
            || ["", "text", "txt", "plain", "plaintext", "none", "input", "output"].contains(&&*label)
        {
            inside.iter().for_each(|line| page.add_line(line, true));
        } else {
            page.code.push((label, inside.join("\n")));
        }
    }
    page.add_markup(&pending, is_html);
    page
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\n' | '\t' => Some(character),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        _ if character.is_control() => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

impl Page {
    /// A value of the front matter: its own line, or the items below it.
    pub fn front(&self, key: &str) -> Vec<String> {
        let mut lines = self.front_matter.lines().skip_while(|line| line.split(':').next() != Some(key));
        let own = lines.next().and_then(|line| line.split_once(':')).map(|(_, value)| value);
        let items = lines.map_while(|line| line.trim().strip_prefix("- "));
        own.into_iter()
            .chain(items)
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(str::to_lowercase)
            .collect()
    }

    fn add_line(&mut self, raw: &str, is_verbatim: bool) {
        self.lines.push(Line { text: cleaned(raw), raw: raw.trim_end().to_owned(), is_verbatim });
    }

    fn add_markup(&mut self, text: &str, is_html: bool) {
        if !is_html {
            return text.lines().for_each(|line| self.add_line(line, false));
        }
        let text =
            pattern!(r"(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>").replace_all(text, "");
        let text =
            pattern!(r"(?is)<(sup|sub)\b[^>]*>(.*?)</su[pb]>").replace_all(&text, |found: &Captures| {
                let inside = pattern!(r"</?\w[^>]*>|&nbsp;").replace_all(&found[2], "");
                script(found[1].eq_ignore_ascii_case("sup"), &inside)
            });
        let (mut line, mut is_verbatim, mut at) = (String::new(), false, 0);
        for found in
            pattern!(r#"<(/?)([a-zA-Z]\w*)(?:\s+[\w-]+=(?:"[^"]*"|[^<>"])*)?\s*/?>|\n"#).captures_iter(&text)
        {
            let whole = found.get(0).map_or(at..at, |whole| whole.range());
            let follows_tag = at == whole.start && text[..at].ends_with('>');
            line += &text[at..whole.start];
            at = whole.end;
            let tag = found.get(2).map(|name| name.as_str().to_lowercase());
            let is_among = |tags: &str| tags.split(' ').any(|known| Some(known) == tag.as_deref());
            if tag.is_none() || is_among(BLOCK_TAGS) {
                if !line.is_empty() || (tag.is_none() && !follows_tag) {
                    self.add_line(&decoded(&std::mem::take(&mut line)), is_verbatim);
                }
                match tag.as_deref() {
                    Some("li") if found[1].is_empty() => line.push('•'),
                    Some("pre") => is_verbatim = found[1].is_empty(),
                    Some("p") if !found[1].is_empty() => self.add_line("", false),
                    _ => {}
                }
            } else if !is_among(INLINE_TAGS) {
                line += &found[0];
            }
        }
    }
}

/// A superscript or a subscript in plain text. An ordinal's ending needs no mark.
fn script(is_raised: bool, inside: &str) -> String {
    let (word, space) = (inside.trim(), if inside.ends_with(' ') { " " } else { "" });
    let mark = if is_raised { '^' } else { '_' };
    match word {
        "" | "st" | "nd" | "rd" | "th" => inside.to_owned(),
        _ if pattern!(r"^-?\w+$").is_match(word) => format!("{mark}{word}{space}"),
        _ => format!("{mark}({word}){space}"),
    }
}

fn decoded(text: &str) -> String {
    const NAMED: &str = "lt< gt> amp& quot\" apos' le≤ ge≥ ne≠ times× minus- ndash- mdash— lsquo‘ rsquo’ ldquo“ \
                         rdquo” hellip… rarr→ larr← middot· lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ infin∞ deg°";
    let entity = pattern!(r"&(?:#(\d{1,7})|#[xX]([0-9a-fA-F]{1,6})|([a-z]+));");
    let text = entity.replace_all(text, |found: &Captures| {
        let code =
            |group, radix| char::from_u32(u32::from_str_radix(found.get(group)?.as_str(), radix).ok()?);
        let named = || match found.get(3)?.as_str() {
            "nbsp" | "thinsp" | "ensp" | "emsp" => Some(' '),
            name => NAMED.split(' ').find_map(|entry| entry.strip_prefix(name)?.parse().ok()),
        };
        code(1, 10).or_else(|| code(2, 16)).or_else(named).map_or_else(|| found[0].to_owned(), String::from)
    });
    text.chars().filter_map(plain_character).filter(|&character| character != '\n').collect()
}

/// Takes Markdown and LaTeX out of a line, except from its string and character literals.
fn cleaned(raw: &str) -> String {
    let line = pattern!(r"^\s*(?:>\s+)?(?:(?:#{1,6}|[-*+])\s+|[•●◦▪‣·▼▾▶►]\s*)?").replace(raw, "");
    let literal = pattern!(r#""(?:[^"\\]|\\.)*"|'[^']'"#);
    let has_math = literal.replace_all(&line, "").matches('$').count() > 1;
    let unmarked = |text: &str| {
        let text = pattern!(r"(\d)(?:\*\*| \*\* )(\d)").replace_all(text, "$1^$2");
        let text =
            pattern!(r"!\[[^\]]*\]\([^)]*\)|\[([^\]]*)\]\((?:https?:|/)[^)]*\)").replace_all(&text, "$1");
        let text = without_latex(&text.replace("**", "").replace('`', ""));
        let text = pattern!(r"\\([\[\]*_<>.{}-])").replace_all(&text, "$1").replace(['−', '–'], "-");
        let text = pattern!("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(&text, |found: &Captures| {
            let lowered =
                |raised| "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip("-0123456789".chars()).find(|pair| pair.0 == raised);
            std::iter::once('^')
                .chain(found[0].chars().filter_map(lowered).map(|pair| pair.1))
                .collect::<String>()
        });
        if has_math { text.replace('$', "") } else { text.into_owned() }
    };
    let (mut text, mut at) = (String::new(), 0);
    for found in literal.find_iter(&line) {
        text += &unmarked(&line[at..found.start()]);
        text += found.as_str();
        at = found.end();
    }
    (text + &unmarked(&line[at..])).trim().to_owned()
}

/// Spells the usual commands of a formula in plain text.
pub fn without_latex(text: &str) -> String {
    if !text.contains(['\\', '{']) {
        return text.to_owned();
    }
    let text = pattern!(r"\\(?:text(?:it|tt|bf|rm)?|math(?:rm|it|tt)|operatorname)\{([^{}]*)\}")
        .replace_all(text, "$1");
    let text = pattern!(r"([\^_])\{([^{}]*)\}")
        .replace_all(&text, |found: &Captures| script(&found[1] == "^", &found[2]));
    let spelled = pattern!(r"\\([a-zA-Z]+|[,;!()])").replace_all(&text, |found: &Captures| {
        match &found[1] {
            "le" | "leq" | "leqslant" => "<=",
            "ge" | "geq" | "geqslant" => ">=",
            "lt" => "<",
            "gt" => ">",
            "ne" | "neq" => "!=",
            "times" | "cdot" => "*",
            "ldots" | "dots" | "cdots" => "...",
            "min" | "max" => &found[1],
            "," | ";" | "!" | "(" | ")" | "left" | "right" => "",
            _ => &found[0],
        }
        .to_owned()
    });
    spelled.into_owned()
}
