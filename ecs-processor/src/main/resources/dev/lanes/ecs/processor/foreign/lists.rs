/// A list with a maximum length. The bytes of the elements beyond its size are zero.
struct BoundedList {
    name: &'static str,
    length: Field<i32>,
    max_length: usize,
    /// For each field of an element, where it starts in the row and the bytes of one element.
    runs: &'static [(usize, usize)],
}

impl BoundedList {
    fn size(&self, state: &[u8], row: usize) -> Result<usize, Error> {
        let size = self.length.get(state, row, &[])? as usize;
        expect_sound(size <= self.max_length, "a list is longer than its maximum")?;
        Ok(size)
    }

    /// Returns the row, if its list has this position.
    fn holding(&self, state: &[u8], row: usize, at: usize) -> Result<usize, Error> {
        let size = self.size(state, row)?;
        if at >= size {
            return Err(Error::BadIndex(self.name, at, size));
        }
        Ok(row)
    }

    fn add(&self, state: &mut [u8], row: usize) -> Result<usize, Error> {
        let size = self.size(state, row)?;
        if size == self.max_length {
            return Err(Error::BadIndex(self.name, size, size));
        }
        self.length.set(state, row, &[], size as i32 + 1)?;
        Ok(size)
    }

    fn remove(&self, state: &mut [u8], row: usize, at: usize) -> Result<(), Error> {
        self.holding(state, row, at)?;
        self.cut(state, row, at, 1)
    }

    fn clear(&self, state: &mut [u8], row: usize) -> Result<(), Error> {
        self.cut(state, row, 0, self.size(state, row)?)
    }

    fn cut(&self, state: &mut [u8], row: usize, from: usize, count: usize) -> Result<(), Error> {
        let size = self.size(state, row)?;
        for &(in_row, bytes) in self.runs {
            let start = row + in_row;
            let run = state.get_mut(start..start + size * bytes).unwrap_or_default();
            for at in from * bytes..run.len() {
                let later = run.get(at + count * bytes).copied().unwrap_or(0);
                if let Some(byte) = run.get_mut(at) {
                    *byte = later;
                }
            }
        }
        self.length.set(state, row, &[], (size - count) as i32)
    }
}
