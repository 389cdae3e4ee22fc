/// A reference: the generation in the high 16 bits, and the slot in the low 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Entity(pub u32);

impl Entity {
    /// No entity.
    pub const NULL: Entity = Entity(0);

    /// Returns its slot.
    pub const fn index(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }

    /// Returns which of its slot's entities it is, from 1.
    pub const fn generation(self) -> u16 {
        (self.0 >> 16) as u16
    }
}

impl core::fmt::Display for Entity {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let (slot, generation) = (self.index(), self.generation());
        write!(out, "{} (slot {slot}, generation {generation})", self.0)
    }
}

/// Overwrites [`BYTE_SIZE`] bytes with a new world: no entities, and each singleton at its defaults.
pub fn init_state(state: &mut [u8]) -> Result<(), Error> {
    check_length(state)?;
    state.fill(0);
    store(state, MAGIC_AT, 4, MAGIC.into());
    store(state, FORMAT_VERSION_AT, 4, FORMAT_VERSION.into());
    store(state, LAYOUT_HASH_AT, 8, LAYOUT_HASH);
    for singleton in SINGLETONS {
        singleton.reset(state, 0);
    }
    Ok(())
}

/// Checks the header and the whole entity table. Call it once on bytes from elsewhere.
pub fn check_state(state: &[u8]) -> Result<(), Error> {
    let Allocator { alive, used, first_free, last_free } = Allocator::read(state)?;
    let mut found = 0;
    for slot in 0..MAX_ENTITIES {
        let live = mask_has(state, slot, 0);
        found += usize::from(live);
        expect_sound((generation_at(state, slot) != 0) == (slot < used), "a generation is wrong")?;
        expect_sound(!live || slot < used, "an unused slot is alive")?;
        expect_sound(link_at(state, slot) == 0 || (!live && slot < used), "a link is stray")?;
        let known_bits = if live { COMPONENTS.len() + 1 } else { 1 };
        let stray = (known_bits..MASK_BYTES * 8).any(|bit| mask_has(state, slot, bit));
        expect_sound(!stray, "a mask has a stray bit")?;
    }
    expect_sound(found == alive, "the count of entities is wrong")?;
    for (start, bytes) in [(GENERATIONS_AT, 2), (LINKS_AT, 2), (MASKS_AT, MASK_BYTES)] {
        let end = start + MAX_ENTITIES * bytes;
        expect_sound(load(state, end, (8 - end % 8) % 8) == 0, "the table's padding is not zero")?;
    }
    // A list that meets its last slot only at its end has no cycle.
    let mut slot = first_free;
    for left in (0..used - alive).rev() {
        let is_free = slot < used && !mask_has(state, slot, 0);
        expect_sound(is_free && (slot == last_free) == (left == 0), "the free list is broken")?;
        slot = link_at(state, slot);
    }
    expect_sound(slot == 0, "the free list does not end")
}

/// Returns how many entities are alive.
pub fn entity_count(state: &[u8]) -> Result<usize, Error> {
    Ok(Allocator::read(state)?.alive)
}

/// Returns whether the entity is alive, which a null or stale reference is not.
pub fn is_alive(state: &[u8], entity: Entity) -> Result<bool, Error> {
    Ok(entity_at(state, entity.index())? == Some(entity))
}

/// Returns the entity in a slot. Unlike one over [`entities`], a loop over slots can write.
pub fn entity_at(state: &[u8], slot: usize) -> Result<Option<Entity>, Error> {
    check_header(state)?;
    Ok(occupant(state, slot))
}

/// Returns the live entities in slot order.
pub fn entities(state: &[u8]) -> Result<impl Iterator<Item = Entity> + '_, Error> {
    let used = Allocator::read(state)?.used;
    Ok((0..used).filter_map(move |slot| occupant(state, slot)))
}

/// Returns a new entity with no components, in an unused slot or else the one free the longest.
pub fn spawn(state: &mut [u8]) -> Result<Entity, Error> {
    let Allocator { alive, used, first_free, .. } = Allocator::read(state)?;
    if alive == MAX_ENTITIES {
        return Err(Error::Full);
    }
    let slot = if used < MAX_ENTITIES { used } else { first_free };
    expect_sound(!mask_has(state, slot, 0), "the next free slot is alive")?;
    if used < MAX_ENTITIES {
        store(state, GENERATIONS_AT + slot * 2, 2, 1);
        store(state, USED_AT, 4, used as u64 + 1);
    } else {
        expect_sound(generation_at(state, slot) != 0, "a generation is wrong")?;
        let next = link_at(state, slot);
        store(state, FIRST_FREE_AT, 4, next as u64);
        store(state, LINKS_AT + slot * 2, 2, 0);
        if alive + 1 == used {
            store(state, LAST_FREE_AT, 4, 0);
        }
    }
    store(state, ALIVE_AT, 4, alive as u64 + 1);
    flip_bit(state, slot, 0);
    Ok(reference(state, slot))
}

/// Removes an entity and its components. References to it become stale.
pub fn despawn(state: &mut [u8], entity: Entity) -> Result<(), Error> {
    let slot = slot_of(state, entity)?;
    let Allocator { alive, used, last_free, .. } = Allocator::read(state)?;
    expect_sound(alive > 0 && slot < used, "the count of entities is wrong")?;
    for component in COMPONENTS {
        component.vacate(state, slot);
    }
    flip_bit(state, slot, 0);
    store(state, GENERATIONS_AT + slot * 2, 2, u64::from(entity.generation()) % 0xFFFF + 1);
    if alive == used {
        store(state, FIRST_FREE_AT, 4, slot as u64);
    } else {
        store(state, LINKS_AT + last_free * 2, 2, slot as u64);
    }
    store(state, LAST_FREE_AT, 4, slot as u64);
    store(state, ALIVE_AT, 4, alive as u64 - 1);
    Ok(())
}

/// The header's counts and slots, checked so that they can index the entity table.
struct Allocator {
    alive: usize,
    used: usize,
    first_free: usize,
    last_free: usize,
}

impl Allocator {
    fn read(state: &[u8]) -> Result<Self, Error> {
        check_header(state)?;
        let [alive, used, first_free, last_free] =
            [ALIVE_AT, USED_AT, FIRST_FREE_AT, LAST_FREE_AT].map(|at| load(state, at, 4) as usize);
        let limit = if alive == used { 1 } else { used };
        expect_sound(alive <= used && used <= MAX_ENTITIES, "the count of entities is wrong")?;
        expect_sound(first_free < limit && last_free < limit, "the free list is broken")?;
        Ok(Allocator { alive, used, first_free, last_free })
    }
}

fn check_length(state: &[u8]) -> Result<(), Error> {
    match state.len() {
        BYTE_SIZE => Ok(()),
        length => Err(Error::WrongLength(length)),
    }
}

fn check_header(state: &[u8]) -> Result<(), Error> {
    check_length(state)?;
    let version = load(state, FORMAT_VERSION_AT, 4) as u32;
    if load(state, MAGIC_AT, 4) as u32 != MAGIC {
        Err(Error::WrongMagic)
    } else if version != FORMAT_VERSION {
        Err(Error::WrongVersion(version))
    } else if load(state, LAYOUT_HASH_AT, 8) != LAYOUT_HASH {
        Err(Error::WrongLayout)
    } else {
        Ok(())
    }
}

fn expect_sound(condition: bool, fault: &'static str) -> Result<(), Error> {
    condition.then_some(()).ok_or(Error::Corrupt(fault))
}

fn slot_of(state: &[u8], entity: Entity) -> Result<usize, Error> {
    is_alive(state, entity)?.then_some(entity.index()).ok_or(Error::NotAlive(entity))
}

fn occupant(state: &[u8], slot: usize) -> Option<Entity> {
    let live = slot < MAX_ENTITIES && mask_has(state, slot, 0) && generation_at(state, slot) != 0;
    live.then(|| reference(state, slot))
}

fn reference(state: &[u8], slot: usize) -> Entity {
    Entity((generation_at(state, slot) << 16) | slot as u32)
}

fn generation_at(state: &[u8], slot: usize) -> u32 {
    load(state, GENERATIONS_AT + slot * 2, 2) as u32
}

fn link_at(state: &[u8], slot: usize) -> usize {
    load(state, LINKS_AT + slot * 2, 2) as usize
}

fn mask_has(state: &[u8], slot: usize, bit: usize) -> bool {
    load(state, MASKS_AT + slot * MASK_BYTES + bit / 8, 1) & (1 << (bit % 8)) != 0
}

fn flip_bit(state: &mut [u8], slot: usize, bit: usize) {
    if let Some(byte) = state.get_mut(MASKS_AT + slot * MASK_BYTES + bit / 8) {
        *byte ^= 1 << (bit % 8);
    }
}

// Callers have checked the range. These use `get` all the same, so that no panic is linked in.
#[inline]
fn load(state: &[u8], at: usize, bytes: usize) -> u64 {
    let mut bits = [0; 8];
    if let (Some(to), Some(from)) = (bits.get_mut(..bytes), state.get(at..at + bytes)) {
        to.copy_from_slice(from);
    }
    u64::from_le_bytes(bits)
}

#[inline]
fn store(state: &mut [u8], at: usize, bytes: usize, bits: u64) {
    let bits = bits.to_le_bytes();
    if let (Some(to), Some(from)) = (state.get_mut(at..at + bytes), bits.get(..bytes)) {
        to.copy_from_slice(from);
    }
}
