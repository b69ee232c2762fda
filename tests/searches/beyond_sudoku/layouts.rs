use super::{count, fault, load, problem};
use quadrille::cover::Problem;

fn warnings(text: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    Problem::read_with_warnings(text.replace(" / ", "\n").as_bytes(), |one| warnings.push(one))
        .unwrap();
    warnings
}

#[test]
fn saved_files_have_their_counts() {
    assert_eq!((count(&load("matrix_01.txt")), count(&load("size_header.ec"))), (5, 4));
}

#[test]
fn a_matrix_reads_the_same_however_it_was_saved() {
    for text in [
        "1 0 1 / 0 1 0",
        "101 / 010",
        "\u{feff}1,0,1\r\n0,1,0\r\n\r\n",
        "1;0;1 / 0;1;0",
        "1\t0\t1 / 0\t1\t0\t",
        "\"1\",\"0\",\"1\" / \"0\",\"1\",\"0\"",
        "[[1,0,1],[0,1,0]]",
        "[[1, 0, 1], [0, 1, 0]]",
        "[ /   [1, 0, 1], /   [0, 1, 0] / ]",
        "[ / [ / 1, / 0, / 1 / ], / [ / 0, / 1, / 0 / ] / ]",
        "[[1 0 /   1] /  [0 1 /   0]]",
        "[1, 0, 1], / [0, 1, 0],",
        "[1 0 1; 0 1 0]",
        "A = np.array([[1., 0., 1.], / [0., 1., 0.]])",
        "int a[2][3] = { / \t{1, 0, 1}, / \t{0, 1, 0}, / };",
        "[[True, False, True], / [False, True, False]]",
        "1 & 0 & 1 \\\\ / 0 & 1 & 0",
        "# saved by NumPy / 1.0e+00 0.0e+00 1.0e+00 / 0.0e+00 1.0e+00 0.0e+00",
        "| a comment / 1 0 1 /  / 0 1 0",
        "1 2 3 / 1 0 1 / 0 1 0",
        "2 3 / 1 0 1 / 0 1 0",
        "3 2 / 101 / 010",
        "3 2 / 1 2 3 / 1 3 / 2",
        "2 3 / 1 2 3 / 1 3 / 2",
    ] {
        assert_eq!(problem(text), problem("1 2 3 / 1 3 / 2"), "{text}");
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
}

#[test]
fn a_line_above_a_matrix_declares_its_items() {
    assert_eq!(problem("a,b,c / 1,0,1"), problem("a b c / a c"));
    assert_eq!(problem("2|a b | c / 1 0 1"), problem("2|a b | c / a c"));
}

#[test]
fn whatever_is_knuths_format_is_read_as_that() {
    for (text, items, options) in [
        ("0 1 / 0 1 / 1 0", "0 1", 2),
        ("1 0 / 1 / 0", "1 0", 2),
        ("101 / 101", "101", 1),
        ("1,0", "1,0", 0),
        ("2 1 / 1 2 / 1", "2 1", 2),
        ("[0] [1] / [0] / [1]", "[0] [1]", 2),
        ("(0,0) (0,1) / (0,0) (0,1)", "(0,0) (0,1)", 1),
    ] {
        let problem = problem(text);
        assert!(problem.primary_items().eq(items.split(' ')), "{text}");
        assert_eq!(problem.option_count(), options, "{text}");
    }
    assert!(warnings("0 1 / 1 0")[0].contains("the first line is read as the names"));
}

#[test]
fn a_fault_is_told_in_the_terms_of_the_likeliest_layout() {
    for (text, message) in [
        ("1 0 1 / 0 1", "line 2, column 1: the matrix has 3 columns, but this row has 2"),
        ("101 / 0110", "line 2, column 1: the matrix has 3 columns, but this row has 4"),
        ("1,0,1 / 0,2,0", "line 2, column 3: a matrix has only 0 and 1, not \"2\""),
        ("1 0 1 / 10 1", "line 2, column 1: a matrix has only 0 and 1, not \"10\""),
        ("1,,1 / ,1,1", "line 1, column 3: this cell of the matrix is blank; write 0 or 1"),
        ("\t1\t1 / 1\t\t1", "line 1, column 1: this cell of the matrix is blank; write 0 or 1"),
        ("[[1,0,1], / [0,1,0],", "the input ends before the matrix's closing bracket"),
        ("a b c d / 1 0 1", "line 2, column 1: the matrix has 4 columns, but this row has 3"),
        (
            "2 3 / a b / a / b",
            "line 1, column 1: the sizes do not match what follows (items: 2, options: 2)",
        ),
        (
            "5 2 / 1 0 / 1 1",
            "line 1, column 1: the sizes do not match what follows (items: 2, options: 2)",
        ),
        ("2 2 / a b / a / c", "line 4, column 1: unknown item \"c\""),
        ("0 1 / 0 2", "line 2, column 3: unknown item \"2\""),
        ("1 2 3 / 101", "line 2, column 1: unknown item \"101\""),
        ("NaN,0,1 / 0,1,0", "line 2, column 1: unknown item \"0,1,0\""),
        ("a / 1", "line 2, column 1: unknown item \"1\""),
    ] {
        assert_eq!(fault(text), message, "{text}");
    }
}

#[test]
fn repeated_options_get_one_warning() {
    assert_eq!(
        warnings("a b c / a / b c / c b / a"),
        ["warning: option 3 repeats option 2, and 1 more option is a repeat; \
          each copy makes solutions of its own"]
    );
    assert_eq!(warnings("a | x / a x:1 / a x:2 / a x"), [""; 0]);
    assert_eq!(
        warnings("1 1 1 / 0 0 0"),
        ["line 2: warning: option 2 has no primary item and is ignored"]
    );
}
