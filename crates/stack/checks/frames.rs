use check::diagnosis::RECURSION_NOT_LOOP;
use check::{Diagnosis, Failure, Trial, check, rstest};
use stack::frames::tour;
use stack_kit::{Tree, Visit};
use trace::{Counts, StepKind};

const CHILD_ORDER: Diagnosis = Diagnosis::new(
    "children out of order",
    "Children are toured once each, first to last. A frame must remember which is next; \
     if you push them all at once, they come off the stack backwards.",
);

const CHILD_AGAIN: Diagnosis = Diagnosis::new(
    "node toured twice",
    "A frame that goes back on the stack unchanged makes the same call again. \
     It must remember that one more child is done.",
);

const LEFT_EARLY: Diagnosis = Diagnosis::new(
    "frame dropped too soon",
    "A call is not over when it calls another. Its frame must go back on the stack, \
     under the new one, so that it can carry on afterwards.",
);

const NEVER_RETURNS: Diagnosis = Diagnosis::new(
    "frame never finished",
    "A frame that has no child left must report `Leave`, and not be pushed again.",
);

const NOT_ENTERED: Diagnosis = Diagnosis::new(
    "node not entered",
    "Report `Enter` for every node, the root too, before its children.",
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
    let diagnosis = match (tour.get(seen), got) {
        (Some(Visit::Enter(_)), _) if seen == 0 => NOT_ENTERED,
        (Some(Visit::Enter(node)), Some(Visit::Leave(left))) if *node == left => NOT_ENTERED,
        (_, Some(visit @ Visit::Enter(_))) if tour[..seen].contains(&visit) => CHILD_AGAIN,
        (_, Some(Visit::Enter(_))) => CHILD_ORDER,
        (None, _) | (Some(Visit::Leave(_)), None) if seen <= 2 => NEVER_RETURNS,
        _ => LEFT_EARLY,
    };
    let describe =
        |visit: Option<Visit>| visit.map_or("the end".into(), |visit| format!("{visit:?}"));
    let so_far = &tour[seen.saturating_sub(4)..seen];
    Failure::new(diagnosis)
        .expected(format!("{} after {so_far:?}", describe(tour.get(seen).copied())))
        .got(describe(got))
        .raise()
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
    (1..=12).for_each(judge_random_tree);
    needs_no_call_stack();
}

#[check]
fn a_million_deep() {
    needs_no_call_stack();
    let tree = Tree::new(&vec![1; 999_999]);
    Trial::new("tour of a million nodes, each the only child of the last")
        .if_deep(RECURSION_NOT_LOOP)
        .begin();
    let (mut entered, mut left) = (0, 0);
    tour(&tree, &mut |visit| match visit {
        Visit::Enter(_) => entered += 1,
        Visit::Leave(_) => left += 1,
    });
    check::same_text("1000000 entered, 1000000 left", &format!("{entered} entered, {left} left"));
}
