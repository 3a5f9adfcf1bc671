//! `grades.csv`.

use anyhow::Result;

use crate::Summary;

/// A row a student, and after the fixed columns one for each stage.
pub fn grades(summary: &Summary) -> Result<Vec<u8>> {
    let assignment = &summary.plan.assignment;
    let mut csv = csv::Writer::from_writer(Vec::new());
    let fixed = ["student", "name", "late", "total", "max", "status"].map(String::from);
    let stages = assignment.stages.iter().map(|task| task.id.to_string());
    let header: Vec<String> = fixed.into_iter().chain(stages).collect();
    csv.write_record(&header)?;
    for grade in &summary.grades {
        let mut row = vec![
            as_text(grade.student.as_str()),
            as_text(&grade.name),
            grade.late.to_string(),
            grade.total.map(|total| total.to_string()).unwrap_or_default(),
            assignment.max().to_string(),
            grade.status.to_string(),
        ];
        row.extend(grade.stages.iter().map(|stage| stage.points.to_string()));
        row.resize(header.len(), String::new());
        csv.write_record(&row)?;
    }
    Ok(csv.into_inner()?)
}

/// A cell that a spreadsheet will not take for a formula, even if it splits rows at semicolons.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start().starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}
