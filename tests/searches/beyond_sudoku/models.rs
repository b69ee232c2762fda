use super::count;
use quadrille::cover::Error;
use quadrille::cover::Problem;
use quadrille::cover::model::{Model, Pieces, Shape};

fn tiling(board: &str, pieces: &str) -> Model {
    Model::tiling(&board.parse().unwrap(), &pieces.parse().unwrap()).unwrap()
}

#[test]
fn queens_and_langford_pairs_have_the_published_counts() {
    let counts = |model: fn(usize) -> Result<Model, Error>| {
        std::array::from_fn(|n| count(model(n + 1).unwrap().problem()))
    };
    assert_eq!(counts(Model::queens), [1, 0, 0, 2, 10, 4, 40, 92]);
    assert_eq!(counts(Model::langford), [0, 0, 2, 2, 0, 0, 52, 300]);
}

#[test]
fn tilings_have_the_published_counts() {
    for (board, pieces, expected) in [
        ("3x20", "pentominoes", 8),
        ("5x8", "tetrominoes", 3106),
        ("6x6", "tetrominoes:1-3", 19_984),
        ("4x5", "tetrominoes", 0),
        ("4x4", "tetrominoes:any", 117),
        ("6x6", "dominoes", 6728),
        ("3x3", "trominoes:any", 10),
        ("3x5", "pentominoes", 28),
        ("2x2", "monominoes:any,dominoes:any", 7),
        (".###\n####\n####\n###.", "dominoes", 0),
        ("###\n#.#\n###", "L:2\n##\n#.\n\nspot:2\n#", 2),
    ] {
        assert_eq!(count(tiling(board, pieces).problem()), expected, "{board} with {pieces}");
    }
}

#[test]
#[ignore = "slow"]
fn pentominoes_tile_6x10_in_9356_ways() {
    assert_eq!(count(tiling("6x10", "pentominoes").problem()), 9356);
}

#[test]
fn a_model_prints_its_explanation_and_reads_back() {
    for model in [Model::queens(4).unwrap(), Model::langford(1).unwrap(), tiling("4x4", "T4:2,L4")]
    {
        let text = model.to_string();
        assert!(text.starts_with("| "));
        assert_eq!(text.parse::<Problem>().unwrap(), model.into_problem());
    }
}

#[test]
fn a_board_that_the_pieces_cannot_fill_gets_a_warning() {
    let warning = |board, pieces| tiling(board, pieces).warning().map(String::from);
    assert_eq!(
        warning("8x8", "pentominoes").unwrap(),
        "no solution: the board has 64 squares, and the pieces cover 60"
    );
    assert!(warning("3x3", "dominoes").unwrap().ends_with("a multiple of 2"));
    assert_eq!(warning("10x12", "pentominoes"), None);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for model in [Model::queens, Model::langford] {
        assert_eq!(model(0), Err(Error::EmptyModel));
        assert_eq!(model(2_000), Err(Error::LargeModel));
        assert_eq!(model(usize::MAX), Err(Error::LargeModel));
    }
    assert_eq!(
        Model::tiling(&"200x200".parse().unwrap(), &Pieces::default()),
        Err(Error::LargeModel)
    );
    assert!("99999999999999999999x2".parse::<Shape>().unwrap_err().cause().contains("too large"));
}

#[test]
fn a_picture_reads_the_same_however_it_was_typed() {
    let shape: Shape = ".##\n##.\n#.#".parse().unwrap();
    for text in [
        "\u{feff}| a comment\r\n\r\n.##\r\n##\r\n#.#  \r\n\r\n",
        "   ##\n  ##\n  # #",
        "\t.##\n\t##.\n\t#.#",
        ". # #\n# # .\n# . #",
        ".\t#\t#\n#\t#\t.\n#\t.\t#",
        ".....\n..##.\n.##..\n.#.#.",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&shape), "{text}");
    }
}

#[test]
fn faults_in_pictures_have_their_place() {
    for (text, start) in [
        ("##\n#o", "line 2, column 2: a picture has `#`"),
        ("XX\nXX\n", "line 1, column 1: no picture follows"),
        ("##\n\n##", "line 3, column 1: a board is one picture"),
        ("..\n..", "line 1, column 1: no square is drawn"),
        ("###\n#\t#", "line 2, column 2: a tab"),
        ("\n", "no picture in the input"),
    ] {
        let message = text.parse::<Shape>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    for (text, start) in [
        ("##  ##", "line 1, column 1: this piece is in several parts"),
        ("A\n##\nA\n#", "line 3, column 1: the name \"A\" is taken"),
        ("r1c1\n##", "line 1, column 1: the name \"r1c1\" is taken"),
        ("A:0\n##", "line 1, column 3: \"0\" is not a number of copies"),
        ("A 2\n##", "line 1, column 1: a heading is one word"),
        ("hexagons", "\"hexagons\" is not a set of pieces"),
    ] {
        let message = text.parse::<Pieces>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
