//! Reading and writing constraint strings.

use super::agree::for_seeds;
use super::drawing::Setter;
use super::{count, puzzle};
use crate::common::{check_property, table};
use quadrille::sudoku::{Cell, Grid, Rules, Variant};

#[test]
fn every_layout_and_variant_reads_back() {
    let partial: Vec<Option<usize>> = (0..16).map(|cell| (cell % 5 == 0).then_some(7)).collect();
    let layouts = [
        Rules::new(16),
        Rules::boxes(3, 2),
        Rules::jigsaw("1122112233443344"),
        Rules::jigsaw("AAABB AABBB CCCCC DDEEE DDDEE"),
        Rules::from_regions(&partial),
        Rules::from_regions(&[None; 49]),
    ];
    let variants =
        ["diagonal", "rising-diagonal", "windoku", "disjoint", "anti-knight", "anti-king"];
    for mut rules in layouts.map(Result::unwrap) {
        for variant in variants.into_iter().rev() {
            rules = rules.clone().with_variant(variant.parse().unwrap()).unwrap_or(rules);
            let mut grid = Grid::empty(rules.clone());
            let top = rules.size() as u8;
            grid.set(Cell::new(rules.size() - 1, 1), Some(top)).unwrap();
            let marks = [vec![], vec![2], vec![1, 2, top], (1..=top).step_by(2).collect()];
            for (column, marks) in marks.into_iter().enumerate() {
                grid.set_pencil_marks(Cell::new(0, column), marks).unwrap();
            }
            assert_eq!(puzzle(&grid.to_constraint_string()), grid);
        }
    }
}

#[test]
fn spellings_of_one_puzzle_agree() {
    let same = [
        [
            "\u{feff}# A title. With a dot\r\n.Thermo ~r1c1\n ~R1C2.\r\n",
            ".Shape~9x9~1-9.Thermo~R1C1~R1C2",
        ],
        [".Whisper~R1C1~R1C2", ".Whisper~5~R1C1~R1C2"],
        [".Cage~~R1C2~R1C1", ".Cage~0~R1C1~R1C2"],
        [".X~R1C1~R2C2~R1C2", ".X~R1C1~R1C2.X~R1C2~R2C2"],
        [".GreaterThan~R1C2~R1C1~R1C3", ".GreaterThan~R1C2~R1C1.GreaterThan~R1C2~R1C3"],
        [".PillArrow~2~R1C2~R1C1~R2C1~R2C2", ".PillArrow~2~R1C1~R1C2~R2C1~R2C2"],
        [".Given~R1C1_1_2_3~R1C1_2_3_4", ".~R1C1_2_3"],
        [".~R1C1_1_2~R1C1_2", ".~R1C1_2"],
        [".Shape~9x9~~Sudoku.RegionSize~9..SearchPriority~5~R1C1.V~R1C1~R1C2", ".V~R1C1~R1C2"],
        [".Binary~A-_~~R1C1~R1C2~~R2C1~R2C2", ".Pair~A_-~_~R1C1~R1C2.Pair~A_-~R2C1~R2C2"],
        [".Regex~1%2B2~R1C1~R1C2", ".Regex~MSsy~R1C1~R1C2"],
        [".Replicate~D~R2C2.And.~R2C2_1_2.End.End", ".~R2C2_1_2~R2C3_1_2"],
        [".Shape~12x12.Sandwich~0~Ra", ".Shape~12x12.Sandwich~0~R10"],
        [".Shape~6x6.Windoku", ".Shape~6x6.AllDifferent~R2C2~R2C3~R2C4~R3C2~R3C3~R3C4"],
        [".Shape~5x5.Windoku.DisjointSets", ".Shape~5x5"],
        [
            ".Shape~4x4.NoBoxes.Jigsaw~4x4~aabbaabbccddccdd",
            ".Shape~4x4.Jigsaw~0011001122332233.NoBoxes",
        ],
    ];
    for [one, other] in same {
        assert_eq!(puzzle(one), puzzle(other), "{one}");
    }
    assert!(puzzle(".Diagonal~1.Diagonal~-1").rules().variants().eq([Variant::Diagonal]));
    assert!(puzzle(".~R1C1_5").rules().is_classic_9x9());
}

#[test]
fn what_only_our_strings_can_say_is_counted_rightly() {
    let counts = [
        (".LittleKiller~3~R4C4~R4C4", 72),
        (".Between~R1C1~R2C3", 288),
        (".NoBoxes.RegionSumLine~R1C1~R1C2~R1C3", 576),
        (".Difference~3~R1C1~R1C2", 48),
        (".~R1C1_1~R1C1_2", 0),
        (".Sandwich~0~R1.Sandwich~5~R1", 0),
        (".Jigsaw~0000111122223333", 288),
    ];
    for (text, expected) in counts {
        let grid = puzzle(&format!(".Shape~4x4{text}"));
        assert_eq!(count(&grid), expected, "{text}");
        assert_eq!(puzzle(&grid.to_constraint_string()), grid);
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let faults = [
        (".X~R1C1~R1C2\n  .FullRank~R1", "line 2, column 4: unknown rule \"FullRank\""),
        (
            ".Shape~6x6.Cage~3~R1C1~R1C7",
            "column 12: the cage at r1c1 has r1c7, which is outside a 6x6",
        ),
        (".Cage~46~R1C1~R1C2", "the cage at r1c1 cannot have a total of 46, only 3 to 17"),
        (".Cage~R1C1~R1C2", "column 7: expected a whole number, not \"R1C1\""),
        (".Sum~99999999999~R1C1", "expected a smaller number"),
        (".Renban~R1C1~R1C2~R1C1", "the renban line from r1c1 lists r1c1 twice"),
        (".WhiteDot~R1C1~R2C2", "joins cells that share no edge"),
        (".Thermo", "the thermometer has 0 cells, and needs at least 1"),
        (".Sandwich~34~R1", "the sandwich in row 1 cannot have a total of 34"),
        (".LittleKiller~5~R9C9", "no little killer's diagonal starts at r9c9"),
        (".Quad~R9C1~1", "has r10c1, which is outside"),
        (".~R1C1_0", "column 8: expected a digit from 1 to 9"),
        (".Diagonal", "Diagonal is written .Diagonal~1 or .Diagonal~-1"),
        (".Replicate~D.V~R1C8~R1C9.End", "column 2: a copy of r1c9 leaves the grid"),
        (".Regex~KDE~R1C1", "has a pattern that is not a regular expression"),
        (".Regex~QQ~R1C1", "cannot have 'A' there in its pattern"),
        (".NFA~QO~_~R1C1", "the automaton line from r1c1 has a damaged code"),
        (".PairX~C~_~R1C1~R1C2", "the same both ways round"),
        (".Shape~6x6.GlobalMod", "needs the digits 1 to 9"),
        (".And.V~R1C1~R1C2", "this And has no .End"),
        (".Shape~6x9", "grids are square"),
        (".Shape~9x9~0-8", "expected the digits 1-9"),
        (".Shape~6x6.Shape~9x9", "the grid is already 6x6"),
        (".Shape~4x4.Jigsaw~0001001122332233", "'0' has 5 and '1' has 3"),
        ("Cage~3~R1C1~R1C2", "starts with a dot"),
        (".", "no constraints"),
    ];
    for (text, expected) in faults {
        let message = Grid::from_constraint_string(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn any_jumble_of_words_is_refused_or_reads_back() {
    fn property(picks: Vec<u8>) {
        let words: Vec<&str> = ".Cage .Sum .Thermo .Arrow .PillArrow .X .Whisper .Between .Quad \
            .Sandwich .LittleKiller .RegionSumLine .Palindrome .Machine~m .Ratio .NoBoxes .Renban . \
            .Replicate~H .And .End .XSum .SumLine ~LOOP .EqualSum ~- .SameValues .Lunchbox .Clone \
            .NFA~QO_XqA .Pair~Oj .PairX~8 .Regex~Lio .LookAndSay .Indexing~C .Zipper _= .Lockout \
            ~R1C1 ~R1C2 ~R2C2 ~R4C4 ~R1C1 ~R2C1 ~R5C1 ~R1 ~0 ~2 ~3 ~5 ~255 ~ _1 _3 _0-1-0 é"
            .split(' ')
            .collect();
        let jumble: Vec<&str> =
            picks.iter().map(|&at| words[usize::from(at) % words.len()]).collect();
        for piece in (1..6).flat_map(|length| jumble.windows(length)) {
            let text = format!(".Shape~4x4{}", piece.concat());
            if let Ok(grid) = Grid::from_constraint_string(&text) {
                assert_eq!(puzzle(&grid.to_constraint_string()), grid, "{text}");
                assert!(count(&grid) <= 576, "{text}");
            }
        }
    }
    check_property(200, property as fn(Vec<u8>));
}

#[test]
fn a_damaged_clause_is_refused_or_reads_back() {
    let rows = table("cases/kinds.tsv");
    let mut clauses: Vec<&str> =
        rows.iter().map(|row| row[1].split(".~").next().unwrap()).collect();
    clauses.extend([
        ".Machine~m~R1C1_0-1-0~R1C2_0-2-0",
        ".NFA~QO_XqA~_a~-~R1C1~-~R1C2",
        ".Clone~R1C1~R2C4",
    ]);
    let scraps: Vec<&str> =
        "~ . _ - = % / : é 0 1 9 A z 255 -7 2147483647 ~LOOP ~R1C1 ~~ .End ".split(' ').collect();
    for_seeds(400, |seed| {
        let mut random = Setter::new(seed);
        let mut text: Vec<String> = random.pick(&clauses).chars().map(String::from).collect();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len());
            let kept = if random.one_in(2) { text[at].clone() } else { String::new() };
            text[at] = kept
                + &if random.one_in(2) { random.pick(&scraps).into() } else { random.pick(&text) };
        }
        let text = text.concat();
        match Grid::from_constraint_string(&text) {
            Ok(grid) => {
                assert_eq!(puzzle(&grid.to_constraint_string()).rules(), grid.rules(), "{text}")
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{text}"),
        }
    });
}
