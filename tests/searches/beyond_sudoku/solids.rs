use super::count;
use quadrille::cover::Error;
use quadrille::cover::Problem;
use quadrille::cover::model::{Model, Pieces, Shape};
use std::collections::BTreeSet;

fn classes(board: &str, pieces: &str) -> Result<u128, Error> {
    let model = Model::tiling_up_to_symmetry(&board.parse().unwrap(), &pieces.parse().unwrap())?;
    assert_eq!(&model.to_string().parse::<Problem>().unwrap(), model.problem());
    Ok(count(model.problem()))
}

#[test]
fn classes_have_the_published_counts() {
    assert_eq!(classes("3x20", "pentominoes"), Ok(2));
    assert_eq!(classes("3x3x3", "soma"), Ok(240));
}

#[test]
#[ignore = "slow"]
fn pentominoes_fill_boxes_in_the_published_numbers_of_ways() {
    for (board, expected) in [("6x10", 2339), ("2x3x10", 12), ("2x5x6", 264)] {
        assert_eq!(classes(board, "pentominoes"), Ok(expected), "{board}");
    }
    let soma = Model::tiling(&"3x3x3".parse().unwrap(), &"soma".parse().unwrap()).unwrap();
    assert_eq!(count(soma.problem()), 11_520);
}

/// Counts the classes by listing every tiling of a box, as the name of the piece on each cube.
fn classes_by_listing(sides: [usize; 3], pieces: &Pieces) -> u128 {
    let model =
        Model::tiling(&format!("{}x{}x{}", sides[0], sides[1], sides[2]).parse().unwrap(), pieces)
            .unwrap();
    let cube = |name: &str| {
        let mut numbers =
            name.split(['r', 'c', 'z']).skip(1).map(|n| n.parse::<usize>().unwrap() - 1);
        let [row, column, layer] = [(); 3].map(|()| numbers.next().unwrap_or(0));
        [layer, row, column]
    };
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders = orders.into_iter().filter(|order| order.map(|axis| sides[axis]) == sides);
    let symmetries: Vec<_> =
        orders.flat_map(|order| (0..8).map(move |flips| (order, flips))).collect();
    let least_image = |options: &[usize]| {
        let image = |&(order, flips): &([usize; 3], usize)| {
            let moved = |at: [usize; 3]| {
                order.map(|axis| {
                    if flips >> axis & 1 == 1 { sides[axis] - 1 - at[axis] } else { at[axis] }
                })
            };
            let piece = |&option: &usize| {
                let names = model.problem().option(option).map(|(name, _)| name);
                let (cubes, name): (Vec<&str>, Vec<&str>) =
                    names.partition(|name| name.starts_with('r'));
                (name, BTreeSet::from_iter(cubes.into_iter().map(cube).map(moved)))
            };
            BTreeSet::from_iter(options.iter().map(piece))
        };
        symmetries.iter().map(image).min()
    };
    let all = model.problem().solutions().map(|solution| least_image(solution.options()));
    all.collect::<BTreeSet<_>>().len() as u128
}

#[test]
fn symmetric_placings_and_symmetric_tilings_count_once() {
    for (sides, pieces) in [
        ([1, 3, 3], "I3:1,L3:1,I2:1,O1:1"),
        ([1, 3, 3], "A\n###\n\nB\n###\n\nC\n###"),
        ([1, 3, 4], "T4:1,O4:1,I3:1,O1:1"),
        ([1, 3, 4], "L4:1,dominoes:any"),
        ([1, 3, 5], "U5:1,P5:1,F5:1"),
        ([1, 1, 6], "I3:1,I2:1,O1:1"),
        ([2, 2, 2], "O4:1,L3:1,O1:1"),
        ([2, 2, 3], "O4:1,I3:1,L3:1,I2:1"),
        ([2, 2, 3], "T4:1,L3:1,I3:1,I2:1"),
    ] {
        let expected = classes_by_listing(sides, &pieces.parse().unwrap());
        let board = sides.map(|side| side.to_string()).join("x");
        assert!(expected > 0, "{board} with {pieces}");
        assert_eq!(classes(&board, pieces), Ok(expected), "{board} with {pieces}");
    }
}

#[test]
fn what_cannot_be_counted_up_to_symmetry_is_refused() {
    assert_eq!(classes("4x4", "dominoes"), Err(Error::SymmetryRemains));
    assert_eq!(classes("3x3", "O1:1,dominoes:any"), Err(Error::SymmetryRemains));
    // A board with no symmetry has none to remove.
    assert_eq!(classes("###\n###\n##.\n##.", "dominoes"), Ok(7));
}

#[test]
fn one_sided_pieces_are_turned_but_not_flipped() {
    let tiling = |board: &str, pieces: Pieces| Model::tiling(&board.parse().unwrap(), &pieces);
    let ells: Pieces = "L4:any".parse().unwrap();
    assert_eq!(count(tiling("2x4", ells.clone()).unwrap().problem()), 2);
    assert_eq!(count(tiling("2x4", ells.clone().one_sided()).unwrap().problem()), 1);
    assert_eq!(tiling("2x2x2", ells.one_sided()), Err(Error::OneSidedInBox));

    // A mirror turns these tilings into tilings only if it turns the pieces into each other.
    let both = "L:1\n###\n#..\n\nJ:1\n###\n..#\n\nT:1\n###\n.#.\n\ndot:any\n#";
    for (pieces, symmetries) in [(both, 4), (&both[both.find('J').unwrap()..], 2)] {
        let (board, pieces) =
            ("4x6".parse().unwrap(), pieces.parse::<Pieces>().unwrap().one_sided());
        let classes = count(Model::tiling_up_to_symmetry(&board, &pieces).unwrap().problem());
        assert_eq!(symmetries * classes, count(Model::tiling(&board, &pieces).unwrap().problem()));
    }
}

#[test]
fn a_picture_in_layers_reads_the_same_however_it_was_typed() {
    let shape: Shape = "##\n#.\n---\n.#".parse().unwrap();
    let squares = Model::tiling(&shape, &"monominoes".parse().unwrap()).unwrap();
    assert_eq!(squares.problem().option_count(), 4);
    for text in ["##\n#\n\n-\n\n.#\n..\n", "# #\r\n# .\r\n- \r\n. #\r\n---", ".\n--\n##\n#\n--\n #"]
    {
        assert_eq!(text.parse().as_ref(), Ok(&shape), "{text}");
    }
    assert!(
        "--\n#".parse::<Shape>().unwrap_err().to_string().starts_with("line 1, column 1: no layer")
    );
    assert!("#\n--\n.#".parse::<Pieces>().unwrap_err().cause().contains("several parts"));
}
