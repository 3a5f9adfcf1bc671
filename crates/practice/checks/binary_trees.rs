//! To judge a tree without recursion, these checks list its nodes, each with its path.

use check::check;
use practice::binary_trees as yours;
use practice_kit::Tree;

use super::inputs::{Inputs, sorted};
use super::judge::judge;

/// A value, after the turns that lead to it: `("LR", 4)`.
type Node = (String, i32);

/// The nodes from left to right.
fn nodes(tree: &Tree) -> Vec<Node> {
    let (mut nodes, mut waiting) = (Vec::new(), vec![(String::new(), tree)]);
    while let Some((path, tree)) = waiting.pop() {
        if let Tree::Node(left, value, right) = tree {
            waiting.extend([(format!("{path}L"), &**left), (format!("{path}R"), &**right)]);
            nodes.push((path, *value));
        }
    }
    // In the alphabet, M lies between L and R.
    nodes.sort_by_key(|(path, _)| format!("{path}M"));
    nodes
}

fn values(tree: &Tree) -> Vec<i32> {
    nodes(tree).iter().map(|(_, value)| *value).collect()
}

fn grow(nodes: &[Node]) -> Tree {
    let mut tree = Tree::Empty;
    for (path, value) in sorted(nodes) {
        let mut place = &mut tree;
        for turn in path.chars() {
            let Tree::Node(left, _, right) = place else { unreachable!("a parent sorts first") };
            place = if turn == 'L' { left } else { right };
        }
        *place = Tree::leaf(value);
    }
    tree
}

/// The same shape, with these values from left to right.
fn filled(tree: &Tree, values: &[i32]) -> Tree {
    let paths = nodes(tree).into_iter().map(|(path, _)| path);
    grow(&paths.zip(values.iter().copied()).collect::<Vec<_>>())
}

/// A tree of the values from `-size / 2` up, in a shape and an order left to chance.
fn random_tree(size: i32) -> Tree {
    let mut rng = check::rng();
    let (mut nodes, mut free) = (Vec::new(), vec![String::new()]);
    for value in 0..size {
        let path = free.swap_remove(rng.usize(..free.len()));
        free.extend([format!("{path}L"), format!("{path}R")]);
        nodes.push((path, value - size / 2));
    }
    grow(&nodes)
}

/// Every shape of up to three nodes, filled in each of these ways, and some larger trees.
fn trees(fillings: &[[i32; 3]]) -> Inputs<Tree> {
    let shapes = ["", "L", "R", "L R", "L LL", "L LR", "R RL", "R RR"];
    let mut small = vec![Tree::Empty];
    for below in shapes {
        let paths = [""].into_iter().chain(below.split_whitespace());
        let shape = grow(&paths.map(|path| (path.into(), 0)).collect::<Vec<_>>());
        small.extend(fillings.iter().map(|values| filled(&shape, values)));
    }
    Inputs::new(small, (12..18).map(random_tree))
}

const DIFFERENT: [[i32; 3]; 3] = [[2, 5, 8], [5, 8, 2], [8, 2, 5]];

#[check]
pub fn flatten() {
    judge("flatten", trees(&DIFFERENT), yours::flatten, values);
}

#[check]
pub fn count_leaves() {
    let answer = |tree: &Tree| {
        let nodes = nodes(tree);
        let from = |top: &str| nodes.iter().filter(|(path, _)| path.starts_with(top)).count();
        nodes.iter().filter(|(path, _)| from(path) == 1).count()
    };
    judge("count_leaves", trees(&DIFFERENT), yours::count_leaves, answer);
}

#[check]
pub fn mirror() {
    let answer = |tree: &Tree| {
        let other = |turn| if turn == 'L' { 'R' } else { 'L' };
        let opposite = |(path, value): Node| (path.chars().map(other).collect(), value);
        grow(&nodes(tree).into_iter().map(opposite).collect::<Vec<_>>())
    };
    judge("mirror", trees(&DIFFERENT), yours::mirror, answer);
}

#[check]
pub fn level() {
    let answer = |(tree, depth): &(Tree, usize)| {
        nodes(tree).iter().filter(|(path, _)| path.len() == *depth).map(|node| node.1).collect()
    };
    let inputs = trees(&DIFFERENT).and(Inputs::new(0..=2, 3..=5));
    judge("level", inputs, |(tree, depth)| yours::level(tree, *depth), answer);
}

#[check]
pub fn path_to() {
    judge(
        "path_to",
        trees(&DIFFERENT).and(Inputs::new([2, 7], [5, 99, 0])),
        |(tree, target)| yours::path_to(tree, *target),
        |(tree, target)| nodes(tree).into_iter().find(|node| node.1 == *target).map(|node| node.0),
    );
}

#[check]
pub fn is_search_tree() {
    let fillings = [[2, 5, 8], [5, 2, 8], [2, 8, 5], [8, 5, 2], [5, 5, 8], [2, 5, 5], [-8, -5, 0]];
    judge(
        "is_search_tree",
        trees(&fillings).also(|tree| filled(tree, &sorted(&values(tree)))),
        yours::is_search_tree,
        |tree| values(tree).is_sorted_by(|a, b| a < b),
    );
}
