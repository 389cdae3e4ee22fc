/// The rows of a component, or the one row of a singleton.
struct Component {
    name: &'static str,
    bit: usize,
    offset: usize,
    stride: usize,
    defaulted: &'static [&'static dyn Defaulted],
}

impl Component {
    fn has(&self, state: &[u8], entity: Entity) -> Result<bool, Error> {
        Ok(is_alive(state, entity)? && mask_has(state, entity.index(), self.bit))
    }

    fn add(&self, state: &mut [u8], entity: Entity) -> Result<(), Error> {
        let slot = slot_of(state, entity)?;
        if mask_has(state, slot, self.bit) {
            return Err(Error::DuplicateComponent(entity, self.name));
        }
        flip_bit(state, slot, self.bit);
        self.reset(state, slot);
        Ok(())
    }

    fn remove(&self, state: &mut [u8], entity: Entity) -> Result<(), Error> {
        self.row(state, entity)?;
        self.vacate(state, entity.index());
        Ok(())
    }

    #[inline]
    fn row(&self, state: &[u8], entity: Entity) -> Result<usize, Error> {
        let slot = slot_of(state, entity)?;
        if !mask_has(state, slot, self.bit) {
            return Err(Error::MissingComponent(entity, self.name));
        }
        Ok(self.offset + slot * self.stride)
    }

    fn only_row(&self, state: &[u8]) -> Result<usize, Error> {
        check_header(state)?;
        Ok(self.offset)
    }

    /// Writes the defaults into a row, which is zero while it is vacant.
    fn reset(&self, state: &mut [u8], slot: usize) {
        for field in self.defaulted {
            field.reset(state, self.offset + slot * self.stride);
        }
    }

    fn vacate(&self, state: &mut [u8], slot: usize) {
        if mask_has(state, slot, self.bit) {
            flip_bit(state, slot, self.bit);
            let row = self.offset + slot * self.stride;
            state.get_mut(row..row + self.stride).unwrap_or_default().fill(0);
        }
    }
}

trait Defaulted {
    fn reset(&self, state: &mut [u8], row: usize);
}

/// The elements of one field in a row. Its defaults repeat to fill its shape.
struct Field<T: 'static> {
    name: &'static str,
    in_row: usize,
    shape: &'static [usize],
    defaults: &'static [T],
}

impl<T: Dtype> Field<T> {
    #[inline]
    fn get(&self, state: &[u8], row: usize, indexes: &[usize]) -> Result<T, Error> {
        T::decode(load(state, self.locate(row, indexes)?, T::BYTES))
    }

    #[inline]
    fn set(&self, state: &mut [u8], row: usize, indexes: &[usize], value: T) -> Result<(), Error> {
        let at = self.locate(row, indexes)?;
        if !value.fits() {
            return Err(Error::BadValue(self.name));
        }
        store(state, at, T::BYTES, value.encode());
        Ok(())
    }

    fn locate(&self, row: usize, indexes: &[usize]) -> Result<usize, Error> {
        let mut element = 0;
        for (&index, &length) in indexes.iter().zip(self.shape) {
            if index >= length {
                return Err(Error::BadIndex(self.name, index, length));
            }
            element = element * length + index;
        }
        Ok(row + self.in_row + element * T::BYTES)
    }
}

impl<T: Dtype> Defaulted for Field<T> {
    fn reset(&self, state: &mut [u8], row: usize) {
        let width = self.shape.iter().product();
        for (element, value) in self.defaults.iter().cycle().take(width).enumerate() {
            store(state, row + self.in_row + element * T::BYTES, T::BYTES, value.encode());
        }
    }
}

/// How one element is stored, in the low `BYTES` of a number.
trait Dtype: Copy {
    const BYTES: usize;

    fn decode(bits: u64) -> Result<Self, Error>;

    fn encode(self) -> u64;

    fn fits(self) -> bool {
        true
    }
}

macro_rules! integer_dtypes {
    ($($integer:ty),*) => {$(
        impl Dtype for $integer {
            const BYTES: usize = core::mem::size_of::<Self>();

            fn decode(bits: u64) -> Result<Self, Error> {
                Ok(bits as Self)
            }

            fn encode(self) -> u64 {
                self as u64
            }
        }
    )*};
}

integer_dtypes!(i8, i16, i32, i64, u8, u16, u32);

impl Dtype for bool {
    const BYTES: usize = 1;

    fn decode(bits: u64) -> Result<Self, Error> {
        expect_sound(bits <= 1, "a boolean is neither 0 nor 1")?;
        Ok(bits == 1)
    }

    fn encode(self) -> u64 {
        self.into()
    }
}

// Processors make different NaNs, and equal states must have equal bytes.
impl Dtype for f32 {
    const BYTES: usize = 4;

    fn decode(bits: u64) -> Result<Self, Error> {
        Ok(f32::from_bits(bits as u32))
    }

    fn encode(self) -> u64 {
        if self.is_nan() { 0x7FC0_0000 } else { self.to_bits().into() }
    }
}

impl Dtype for f64 {
    const BYTES: usize = 8;

    fn decode(bits: u64) -> Result<Self, Error> {
        Ok(f64::from_bits(bits))
    }

    fn encode(self) -> u64 {
        if self.is_nan() { 0x7FF8_0000_0000_0000 } else { self.to_bits() }
    }
}

impl Dtype for Entity {
    const BYTES: usize = 4;

    fn decode(bits: u64) -> Result<Self, Error> {
        Ok(Entity(bits as u32))
    }

    fn encode(self) -> u64 {
        self.0.into()
    }

    fn fits(self) -> bool {
        self == Entity::NULL || self.generation() != 0
    }
}

trait Enumeration: Copy + 'static {
    const CONSTANTS: &'static [Self];

    fn ordinal(self) -> u64;
}

impl<T: Enumeration> Dtype for Option<T> {
    const BYTES: usize = 2;

    fn decode(bits: u64) -> Result<Self, Error> {
        expect_sound(bits as usize <= T::CONSTANTS.len(), "an enum has no such constant")?;
        Ok(bits.checked_sub(1).and_then(|ordinal| T::CONSTANTS.get(ordinal as usize).copied()))
    }

    fn encode(self) -> u64 {
        self.map_or(0, |constant| constant.ordinal() + 1)
    }
}
