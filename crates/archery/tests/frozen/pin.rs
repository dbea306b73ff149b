//! Ways to pin an item, each of which stops compiling when the item changes.

/// These types have these traits.
macro_rules! implements {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// This struct has these public fields, of exactly these types.
macro_rules! fields {
    ($type:ty { $($name:ident: $field:ty),+ $(,)? }) => {
        const _: fn(&mut $type) = |value| {
            $(let _: *mut $field = &raw mut value.$name;)+
        };
    };
}

pub(crate) use {fields, implements};

/// What the compiler gives a type unasked, and a new private field could take away.
pub trait Auto:
    Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static
{
}

impl<T> Auto for T where
    T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static
{
}
