/// Why a call was refused. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The state has this many bytes instead of [`BYTE_SIZE`].
    WrongLength(usize),
    /// The state does not start with [`MAGIC`].
    WrongMagic,
    /// The state has this format instead of [`FORMAT_VERSION`].
    WrongVersion(u32),
    /// The state has another hash than [`LAYOUT_HASH`].
    WrongLayout,
    /// The state has this fault, which no call could have made.
    Corrupt(&'static str),
    /// Every slot holds an entity.
    Full,
    /// The reference is null or stale.
    NotAlive(Entity),
    /// The entity lacks this component.
    MissingComponent(Entity, &'static str),
    /// The entity already has this component.
    DuplicateComponent(Entity, &'static str),
    /// For this field, the index is not below the length of its dimension.
    BadIndex(&'static str, usize, usize),
    /// For this field, the value is neither null nor a reference with a generation.
    BadValue(&'static str),
}

impl core::fmt::Display for Error {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match *self {
            Error::WrongLength(length) => write!(
                out,
                "The state has {length} bytes, not {BYTE_SIZE}. Pass a slice of exactly BYTE_SIZE."
            ),
            Error::WrongMagic => out.write_str(
                "The bytes do not start with LNFX. Check the slice's start, or call init_state.",
            ),
            Error::WrongVersion(version) => write!(
                out,
                "The state has format {version}, not {FORMAT_VERSION}. \
                 Use one version of Lanes throughout."
            ),
            Error::WrongLayout => out.write_str(
                "The state has another schema's layout. \
                 Copy this file from the build that wrote the state.",
            ),
            Error::Corrupt(fault) => write!(
                out,
                "The state is corrupt: {fault}. Restore an earlier copy."
            ),
            Error::Full => write!(
                out,
                "All {MAX_ENTITIES} slots are taken. Despawn an entity, or raise maxEntities."
            ),
            Error::NotAlive(entity) => write!(
                out,
                "Entity {entity} is not alive. Test a kept reference with is_alive."
            ),
            Error::MissingComponent(entity, name) => write!(
                out,
                "Entity {entity} has no {name}. Add it, or test for it first."
            ),
            Error::DuplicateComponent(entity, name) => write!(
                out,
                "Entity {entity} already has {name}. Set its fields, or remove it first."
            ),
            Error::BadIndex(name, index, length) => write!(
                out,
                "{name} has no index {index}. Give one below {length}."
            ),
            Error::BadValue(name) => write!(
                out,
                "{name} cannot hold a reference of generation 0. Give an entity, or Entity::NULL."
            ),
        }
    }
}
