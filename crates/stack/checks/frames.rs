use check::{Diagnosis, Failure, check, rstest};
use pretty_assertions::assert_eq;
use stack::frames::tour;
use stack_kit::{Tree, Visit};
use trace::{Counts, StepKind};

const REPEATED: Diagnosis = Diagnosis::new(
    "visit reported twice",
    "Your tour had reported this already. Each node is entered once and left once.",
);

const OUT_OF_TURN: Diagnosis = Diagnosis::new(
    "visit out of turn",
    "A tour enters a node, then tours each of its children from first to last, and then leaves the \
     node.",
);

const ENDED_EARLY: Diagnosis = Diagnosis::new(
    "tour ended too soon",
    "`tour` returned before it had reported every visit. The last visit is to leave the root.",
);

/// Follows the student's tour beside the recursive one.
fn judge(tree: &Tree) -> Counts {
    super::vec_stack::must_work();
    let mut expected = Vec::new();
    tree.tour(tree.root(), &mut |visit| expected.push(visit));

    check::trying(format!("tour of {tree}"));
    let mut seen = 0;
    tour(tree, &mut |visit| {
        let is_right = expected.get(seen) == Some(&visit);
        visit.trace(if is_right { StepKind::Made } else { StepKind::Wrong });
        if !is_right {
            wrong_visit(&expected, seen, Some(visit));
        }
        seen += 1;
    });
    if seen < expected.len() {
        wrong_visit(&expected, seen, None);
    }
    trace::counts()
}

fn wrong_visit(tour: &[Visit], seen: usize, got: Option<Visit>) -> ! {
    let diagnosis = match got {
        None => ENDED_EARLY,
        Some(visit) if tour[..seen].contains(&visit) => REPEATED,
        Some(_) => OUT_OF_TURN,
    };
    let describe =
        |visit: Option<Visit>| visit.map_or("the end".into(), |visit| format!("{visit:?}"));
    let when = match seen.checked_sub(1) {
        Some(last) => format!("after {:?}", tour[last]),
        None => "first of all".into(),
    };
    Failure::new(diagnosis)
        .expected(format!("{}, {when}", describe(tour.get(seen).copied())))
        .got(describe(got))
        .raise()
}

/// Tries every tree whose first nodes have `children`, and whose later ones have `more` in all.
fn judge_every_tree(children: &[usize], more: usize) {
    if more == 0 {
        judge(&Tree::new(children));
    } else if children.len() <= children.iter().sum() {
        for next in 0..=more {
            judge_every_tree(&[children, &[next]].concat(), more - next);
        }
    }
}

pub fn judge_random_tree(parents: usize) {
    let mut rng = check::rng();
    let counts: Vec<usize> = (0..parents).map(|node| rng.usize(usize::from(node < 2)..4)).collect();
    judge(&Tree::new(&counts));
}

/// Every check includes this, or handing the work to `Tree::tour` would earn marks.
pub fn needs_no_call_stack() {
    check::iterative(judge(&Tree::new(&[2, 2])), judge(&Tree::new(&[1; 9])));
}

#[rstest]
#[case::one_node(&[])]
#[case::one_child(&[1])]
#[case::two_children(&[2])]
#[case::grandchildren(&[3, 2, 0, 1])]
#[test_attr(check)]
fn tours_as_the_recursion_does(#[case] children: &[usize]) {
    judge(&Tree::new(children));
    if children.len() > 1 {
        needs_no_call_stack();
    }
}

#[check]
fn random_trees() {
    (0..=5).for_each(|below_the_root| judge_every_tree(&[], below_the_root));
    (1..=12).for_each(judge_random_tree);
    needs_no_call_stack();
}

#[check]
fn a_million_deep() {
    needs_no_call_stack();
    let tree = Tree::new(&vec![1; 999_999]);
    check::trying(
        "tour of a million nodes, each the only child of the one before: (Enters, Leaves)",
    );
    let (mut entered, mut left) = (0, 0);
    tour(&tree, &mut |visit| match visit {
        Visit::Enter(_) => entered += 1,
        Visit::Leave(_) => left += 1,
    });
    assert_eq!((entered, left), (1_000_000, 1_000_000));

    check::trying("tour of a root with 70,000 children: how many visits");
    let mut visits = 0;
    tour(&Tree::new(&[70_000]), &mut |_| visits += 1);
    assert_eq!(visits, 140_002);
}
