//! The data in a replay's page.

use serde_json::Value;

/// The recording that a page plays back.
pub fn recording(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"<script id="recording" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}
