use crate::hanoi;

#[test]
fn each_refusal_is_one_line_that_names_the_cure() {
    for (command, words) in [
        ("solve 64", "18446744073709551615 moves, or 584542046090 years"),
        ("solve 64", "`nth 64 K`"),
        ("solve 33 --format json", "up to 32 disks"),
        ("solve 65", "`nth` up to 64"),
        ("solve 99999999999", "the most is 64"),
        ("solve -1", "give a whole number of disks"),
        ("solve abc", "give a whole number of disks"),
        ("solve 2.5", "give a whole number of disks"),
        ("solve 3 --pegs 2", "from 3 to 26"),
        ("solve 3 --pegs 27", "from 3 to 26"),
        ("solve 65 --pegs 4", "the most is 64"),
        ("solve 3 --pegs 4 --method iterator", "leave out --method"),
        ("nth 0 1", "from 1 to 64 disks"),
        ("nth 65 1", "from 1 to 64 disks"),
        ("nth 3 0", "from 1 to 7"),
        ("nth 3 8", "from 1 to 7"),
        ("nth 3 -1", "in plain digits"),
        ("nth 64 18446744073709551616", "from 1 to 18446744073709551615"),
        ("play 0", "1 to 20 disks"),
        ("play 21", "1 to 20 disks"),
    ] {
        let run = hanoi(command).assert().code(1).stdout("");
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(said.starts_with("error: ") && said.contains(words), "{command}: {said}");
        assert_eq!(said.lines().count(), 1, "{command}: {said}");
    }
}
