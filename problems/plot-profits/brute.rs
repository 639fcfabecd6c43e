//! Adds up the cells of each plot.

fn plot_profits(field: Vec<Vec<i32>>, plots: Vec<Vec<i32>>) -> Vec<i64> {
    let span = |a: i32, b: i32| a.min(b) as usize..=a.max(b) as usize;
    let profit = |plot: &Vec<i32>| {
        let cells = field[span(plot[0], plot[2])].iter().flat_map(|row| &row[span(plot[1], plot[3])]);
        cells.map(|&cell| i64::from(cell)).sum()
    };
    plots.iter().map(profit).collect()
}
