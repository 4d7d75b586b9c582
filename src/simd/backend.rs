//! Choosing an instruction set at run time.

use std::fmt;
use std::str::FromStr;

use fearless_simd::{Fallback, Level};

/// The environment variable that forces a back end.
const VARIABLE: &str = "MAZEMILL_SIMD";

/// An instruction set that the solver can run on. All give the same answers.
///
/// ```
/// use mazemill::Backend;
///
/// assert!(Backend::available().any(|backend| backend == Backend::Scalar));
/// assert_eq!("avx2".parse(), Ok(Backend::Avx2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for any CPU.
    Scalar,
    /// x86-64-v3: Haswell, Zen and later.
    Avx2,
    /// AVX-512 with VBMI2: Ice Lake, Zen 4 and later.
    Avx512,
    /// 64-bit Arm.
    Neon,
}

/// Why a back end cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has this name.
    #[error("{0:?} is not a back end; use scalar, avx2, avx512 or neon")]
    Unknown(String),
    /// This CPU lacks the instructions.
    #[error("this CPU cannot run the {0} back end")]
    Unsupported(Backend),
}

impl Backend {
    const FASTEST_FIRST: [Self; 4] = [Self::Avx512, Self::Avx2, Self::Neon, Self::Scalar];

    /// The back ends that this CPU has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|&backend| Engine::new(backend).is_ok())
    }

    /// The back end that `MAZEMILL_SIMD` names, or the fastest one if it is unset or empty.
    ///
    /// # Errors
    ///
    /// The variable names no back end, or one that this CPU lacks.
    pub fn from_env() -> Result<Self, BackendError> {
        let name = std::env::var_os(VARIABLE).unwrap_or_default();
        if name.is_empty() {
            return Ok(Engine::fastest().backend());
        }
        let backend = name.to_string_lossy().parse()?;
        Engine::new(backend).map(Engine::backend)
    }

    /// The name that `MAZEMILL_SIMD` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        let named = |backend: &Self| backend.name().eq_ignore_ascii_case(name);
        Self::FASTEST_FIRST
            .into_iter()
            .find(named)
            .ok_or_else(|| BackendError::Unknown(name.into()))
    }
}

/// A back end together with the proof that this CPU has it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    Scalar(Fallback),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::x86::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::aarch64::Neon),
}

impl Engine {
    pub fn new(backend: Backend) -> Result<Self, BackendError> {
        let engine = match backend {
            Backend::Scalar => Some(Self::Scalar(Fallback::new())),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => Level::new().as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => Level::new().as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            Backend::Neon => Level::new().as_neon().map(Self::Neon),
            _ => None,
        };
        engine.ok_or(BackendError::Unsupported(backend))
    }

    pub fn fastest() -> Self {
        let mut engines = Backend::FASTEST_FIRST.into_iter().flat_map(Self::new);
        engines.next().unwrap_or(Self::Scalar(Fallback::new()))
    }

    pub fn backend(self) -> Backend {
        match self {
            Self::Scalar(_) => Backend::Scalar,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => Backend::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => Backend::Avx512,
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => Backend::Neon,
        }
    }

    /// Every engine of this CPU, for tests that hold each to the same result.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        Backend::available().flat_map(Self::new)
    }
}

/// Compiles `$body` once for each back end, with `$simd` as its token, and runs `$engine`'s copy.
macro_rules! dispatch {
    ($engine:expr, $simd:ident => $body:expr) => {
        match $engine {
            $crate::simd::Engine::Scalar($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Engine::Avx2($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Engine::Avx512($simd) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::simd::Engine::Neon($simd) => $body,
        }
    };
}
pub(crate) use dispatch;
