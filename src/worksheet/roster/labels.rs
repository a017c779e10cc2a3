//! What a cell's text says about it, in English and Portuguese.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const PUPIL: &str = "aluno aluna alunos alunas estudante estudantes discente discentes educando \
    educanda crianca participante participantes student students pupil pupils learner child \
    participant";
const FILLER: &str = "de do da dos das e of the and";
const WHOLE_NAME: &str = "nome nomes name names nomecompleto fullname studentname nomealuno \
    nomesobrenome firstlastname lastnamefirstname lastfirst displayname nomecivil nomesocial \
    preferredname legalname";
const FIRST_NAME: &str =
    "first firstname firstnames givenname givennames forename forenames primeironome prenome";
const MIDDLE_NAME: &str = "middle middlename middlenames nomemeio";
const LAST_NAME: &str = "last lastname surname familyname sobrenome sobrenomes ultimonome";
/// A heading with one of these words is over something other than pupils' names.
const OTHER: &str = "mae pai responsavel responsaveis filiacao professor professora docente email \
    mail telefone celular turma serie turno sala escola numero matricula ra cpf codigo chamada \
    nota data nascimento sexo idade situacao cidade endereco obs observacao observacoes usuario \
    mother father parent guardian teacher tutor phone class grade form room school number id roll \
    date birth gender age status city address notes comments username group";
const NUMBER: &str = "n no nr num";
/// A line with one of these words is a title or a remark.
const TITLE: &str = "lista relacao chamada turma escola colegio professor professora prof profa \
    disciplina bimestre gerado emitido impresso exportado relatorio pagina assinatura list roster \
    school teacher generated exported printed report";
/// These are also surnames, so they mark a title only beside a number or a letter.
const TITLE_WITH_CODE: &str = "class grade year form page period room ano serie sala";
const ROLL: &str = "n no nr num numero chamada roll number";
const DEPARTURE: &str = "transferido transferida transferencia transf remanejado remanejada \
    remanejamento desistente evadido evadida abandono cancelado cancelada trancado trancada \
    inativo inativa transferred withdrawn unenrolled inactive dropped";
const TOTAL: &str = "total totais totals subtotal quantidade qtd qtde";
/// In bytes. Every cell near the top may be the heading, so long ones are passed over quickly.
const LONGEST_NAME_HEADING: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    WholeName,
    FirstName,
    MiddleName,
    LastName,
    Other,
}

/// The words of `text` in lower case, without accents or endings such as "(a)".
pub fn words(text: &str) -> Vec<String> {
    let bare: String = text.nfkd().filter(|&c| !is_combining_mark(c)).take(200).collect();
    let mut bare = bare.to_lowercase().replace("e-mail", "email");
    for ending in ["(a)", "(o)", "(s)", "(as)", "(os)", "'s", "’s"] {
        bare = bare.replace(ending, "");
    }
    bare.split(|c: char| !c.is_alphanumeric() && c != '/')
        .map(|word| word.trim_end_matches("/a"))
        .flat_map(|word| word.split('/'))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|known| known == word)
}

/// What a column with this heading holds, if the heading is a known one.
pub fn label(text: &str) -> Option<Label> {
    if text.contains('@') || has_digit(text) {
        return None;
    }
    let words = words(text);
    let telling = words.iter().filter(|word| !is_in(FILLER, word) && !is_in(PUPIL, word));
    let key: String = telling.map(String::as_str).collect();
    if key.is_empty() && words.iter().any(|word| is_in(PUPIL, word)) || is_in(WHOLE_NAME, &key) {
        Some(Label::WholeName)
    } else if is_in(FIRST_NAME, &key) {
        Some(Label::FirstName)
    } else if is_in(MIDDLE_NAME, &key) {
        Some(Label::MiddleName)
    } else if is_in(LAST_NAME, &key) {
        Some(Label::LastName)
    } else if text == "#" || is_in(NUMBER, &key) || words.iter().any(|word| is_in(OTHER, word)) {
        Some(Label::Other)
    } else {
        None
    }
}

pub fn is_name_heading(text: &str) -> bool {
    text.len() <= LONGEST_NAME_HEADING && label(text).is_some_and(|label| label != Label::Other)
}

/// "Nº", "Nº de chamada" or "Roll number", but not "Nº da matrícula".
pub fn is_roll_heading(text: &str) -> bool {
    let words = words(text);
    let mut telling = words.iter().filter(|word| !is_in(FILLER, word)).peekable();
    text == "#" || telling.peek().is_some() && telling.all(|word| is_in(ROLL, word))
}

/// "Transferido", "Situação: desistente" or "Withdrawn".
pub fn is_departure(text: &str) -> bool {
    words(text).iter().any(|word| is_in(DEPARTURE, word))
}

/// "Total", "Total de alunos: 31" or "31 students".
pub fn is_total(text: &str) -> bool {
    let words = words(text);
    let counts_pupils = match &words[..] {
        [count, noun] if is_number(count) => is_in(PUPIL, noun) && noun.ends_with('s'),
        [noun, count] if is_number(count) => is_in(PUPIL, noun) && noun.ends_with('s'),
        _ => false,
    };
    counts_pupils || words.first().is_some_and(|word| is_in(TOTAL, word))
}

pub fn is_title(text: &str) -> bool {
    let words = words(text);
    let has_code = has_digit(text) || words.last().is_some_and(|word| word.len() == 1);
    text.contains(": ")
        || text.ends_with(':')
        || text.starts_with("# ")
        || words.len() > 1 && words.iter().any(|word| is_in(TITLE, word))
        || has_code && words.iter().any(|word| is_in(TITLE_WITH_CODE, word))
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// A number, a date, or a rule of dashes or other marks.
pub fn is_number(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || " .,:/-–—_*º°()%`~?".contains(c))
}

/// A number, an address or a code such as "8B": nothing that a pupil is called.
pub fn is_data(text: &str) -> bool {
    is_number(text)
        || text.contains('@')
        || has_digit(text) && text.chars().all(char::is_alphanumeric)
}

pub fn is_like_a_name(text: &str) -> bool {
    let text = without_marker(text).unwrap_or(text);
    !has_digit(text)
        && !text.contains('@')
        && text.chars().filter(|c| c.is_alphabetic()).count() > 1
}

/// The rest of an item of a list, such as "1. Ana", "02 - Ana" or "• Ana".
pub fn without_marker(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = if rest.len() < text.len() {
        let name = rest.trim_start_matches(|c: char| c.is_whitespace() || ".)-–—".contains(c));
        (name.len() < rest.len()).then_some(name)?
    } else {
        ["- ", "– ", "* ", "•"].iter().find_map(|bullet| text.strip_prefix(bullet))?.trim_start()
    };
    name.starts_with(char::is_alphabetic).then_some(name)
}
