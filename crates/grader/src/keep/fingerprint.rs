//! A short text that stands for some bytes, and shows nothing of them.

/// The length and the FNV-1a hash. The standard library's hash may change between releases.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{}-{hash:016x}", bytes.len())
}
