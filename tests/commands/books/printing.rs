//! `book`, and the SVG sheet. `.ci/book` looks at them on paper.

use crate::common::{B, run};

fn puzzles(count: &str) -> String {
    run(&["generate", "--seed", "1", "--count", count], "").out
}

fn pages(html: &str) -> Vec<&str> {
    html.split("<section").skip(1).collect()
}

/// The digits that a piece of a page draws in bold, or those that it does not.
fn digits(html: &str, bold: bool) -> String {
    let parts = html.split("<g font-weight=\"bold\">").enumerate().map(|(at, part)| {
        let (inside, outside) = if at == 0 { ("", part) } else { part.split_once("</g>").unwrap() };
        if bold { inside } else { outside }
    });
    let labels =
        parts.flat_map(|part| part.lines()).filter_map(|line| line.strip_suffix("</text>"));
    labels.map(|line| line.rsplit_once('>').unwrap().1).collect()
}

#[test]
fn pages_are_numbered_and_point_to_their_answers() {
    let puzzles = puzzles("14");
    let ran = run(&["book", "--per-page", "5", "--threads", "3"], &puzzles);
    assert_eq!(ran.out, run(&["book", "--per-page", "5", "--threads", "1"], &puzzles).out);
    let pages = pages(&ran.out);
    assert!(pages.iter().map(|page| page.matches("<figure>").count()).eq([5, 5, 4, 12, 2]));
    for (number, page) in (1..).zip(&pages) {
        assert!(page.contains(&format!("<b>{number}</b></footer>")));
    }
    assert!(pages[0].contains("Answers on page 4") && pages[2].contains("on pages 4 and 5"));

    let ratings = run(&["rate"], &puzzles).out;
    let figures = ran.out.split("<figure>").skip(1);
    for ((figure, puzzle), rating) in figures.zip(puzzles.lines()).zip(ratings.lines()) {
        assert_eq!(digits(figure, false), puzzle.replace('.', ""));
        assert!(figure.contains(&format!("<span>{}</span>", rating.split_once(' ').unwrap().1)));
    }
    let bare = run(&["book", "--no-answers", "--paper", "letter"], &puzzles).out;
    assert!(self::pages(&bare).len() == 4 && !bare.contains("Answers") && bare.contains("8.5in"));
}

#[test]
fn an_answer_sets_its_givens_apart() {
    let (book, solution) = (run(&["book"], B).out, run(&["solve"], B).out);
    let blanks = B.chars().zip(solution.chars()).filter(|&(given, _)| given == '.');
    assert_eq!(digits(pages(&book)[1], true), B.replace('.', ""));
    assert_eq!(digits(pages(&book)[1], false), blanks.map(|(_, digit)| digit).collect::<String>());
}

#[test]
fn titles_and_names_stay_text() {
    let named = format!("id,puzzle\n<img src=x>,{B}\n");
    let book = run(&["book", "--title", "数独 & </title><script>سودوكو"], &named).out;
    assert!(!book.contains("<script") && !book.contains("<img"));
    assert!(
        book.contains("数独 &amp; &lt;/title&gt;&lt;script&gt;سودوكو") && book.contains("&lt;img")
    );
}

#[test]
fn the_rules_are_said_once_a_page() {
    let rules = ["--rules", "anti-knight"];
    let made = run(
        &[&["generate", "--seed", "1", "--size", "6", "--count", "2"], &rules[..]].concat(),
        "",
    );
    let book = run(&[&["book"], &rules[..]].concat(), &made.out).out;
    assert_eq!(pages(&book)[0].matches("move apart").count(), 1);

    let mixed = run(&["book"], &format!("{B}\n1...243......1.2\n{B}\n")).out;
    assert!(mixed.contains("Puzzles 1 and 3: Fill") && mixed.contains("holds 1 to 4 once"));
}

#[test]
fn a_killer_is_drawn_with_its_rule() {
    let made = run(&["generate", "--killer", "--size", "4", "--seed", "1"], "").out;
    let book = run(&["book"], &made).out;
    assert!(
        pages(&book)[0].contains("stroke-dasharray") && pages(&book)[0].contains("dashed cage")
    );
}

#[test]
fn no_book_is_written_unless_all_is_sound() {
    for (flags, input, code, reason) in [
        (&[][..], format!("{B}\n..343412..434321\n"), 3, "line 2: the puzzle has several"),
        (&[], format!("{B}\n44{}\n", &B[2..]), 1, "line 2: no solution"),
        (&[], format!("{B}\n{}\n", &B[1..]), 2, "80 cells"),
        (&[], "puzzle,solution\n1...243......1.2,1234341221434321".into(), 3, "wrong answer key"),
        (&[], String::new(), 2, "no puzzle"),
        (&["--per-page", "0"], B.into(), 2, "1 to 12"),
        (&["--title", &"x".repeat(201)], B.into(), 2, "room for 200"),
    ] {
        let ran = run(&[&["book"], flags].concat(), &input);
        assert_eq!((&*ran.out, ran.code), ("", code), "{reason}");
        assert!(ran.err.contains(reason), "{}", ran.err);
    }
}

#[test]
fn a_sheet_of_up_to_six_fits_a4_and_letter() {
    for count in ["1", "2", "4", "5", "6"] {
        let svg = run(&["show", "--format", "svg"], &puzzles(count)).out;
        let millimetres = |name: &str| -> f64 {
            svg.split(&format!(" {name}=\""))
                .nth(1)
                .unwrap()
                .split_once("mm")
                .unwrap()
                .0
                .parse()
                .unwrap()
        };
        assert!(millimetres("width") <= 210.0 - 20.0 && millimetres("height") <= 279.4 - 25.0);
    }
}
