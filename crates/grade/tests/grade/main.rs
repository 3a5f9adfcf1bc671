//! The grader, tried as an instructor uses it. Each module is one subject.
