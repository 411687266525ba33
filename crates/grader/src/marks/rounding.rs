/// To two decimals, and never to -0.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round().abs() / 100.0
}
