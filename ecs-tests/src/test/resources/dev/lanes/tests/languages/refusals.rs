//! Each misuse of the generated Rust, and the getters that the ticks leave out.

use crate::arena::*;

macro_rules! expect {
    ($condition:expr) => {
        if !$condition {
            return Ok(line!());
        }
    };
}

macro_rules! refuses {
    ($state:ident, $call:expr, $error:expr) => {
        let before = *$state;
        expect!($call.err() == Some($error) && *$state == before);
    };
}

/// Returns the line of the first expectation that fails, or 0.
#[no_mangle]
extern "C" fn refusals() -> u32 {
    first_failure().unwrap()
}

fn first_failure() -> Result<u32, Error> {
    let s = &mut [0; BYTE_SIZE];
    refuses!(s, spawn(s), Error::WrongMagic);
    refuses!(s, init_state(&mut s[1..]), Error::WrongLength(BYTE_SIZE - 1));
    refuses!(s, get_clock_tick(&[]), Error::WrongLength(0));
    init_state(s)?;
    let (stale, bare, e) = (spawn(s)?, spawn(s)?, spawn(s)?);
    add_scalars(s, e)?;
    add_body(s, e)?;
    despawn(s, stale)?;
    while entity_count(s)? < MAX_ENTITIES {
        let newest = spawn(s)?;
        add_scalars(s, newest)?;
    }

    refuses!(s, spawn(s), Error::Full);
    for dead in [stale, Entity::NULL, Entity(u32::MAX)] {
        expect!(!is_alive(s, dead)? && !has_scalars(s, dead)?);
        refuses!(s, despawn(s, dead), Error::NotAlive(dead));
        refuses!(s, add_body(s, dead), Error::NotAlive(dead));
        refuses!(s, get_scalars_int8(s, dead), Error::NotAlive(dead));
        refuses!(s, set_scalars_int8(s, dead, 1), Error::NotAlive(dead));
    }
    refuses!(s, add_body(s, e), Error::DuplicateComponent(e, "Body"));
    refuses!(s, remove_frozen(s, e), Error::MissingComponent(e, "Frozen"));
    refuses!(s, set_body_centre_x(s, bare, 1.0), Error::MissingComponent(bare, "Body"));
    refuses!(s, set_body_pose(s, e, 0, 3, 1.0), Error::BadIndex("Body.pose", 3, 3));
    refuses!(s, get_body_pose(s, e, usize::MAX, 0), Error::BadIndex("Body.pose", usize::MAX, 2));
    refuses!(s, set_scalars_target(s, e, Entity(5)), Error::BadValue("Scalars.target"));

    set_scalars_target(s, e, stale)?;
    expect!(get_scalars_target(s, e)? == stale && get_scalars_mood(s, e)? == Some(Mood::OnEdge));
    expect!(get_scalars_int8(s, e)? == i8::MIN && get_scalars_int32(s, e)? == i32::MIN);
    expect!(get_scalars_uint8(s, e)? == u8::MAX && get_body_moods(s, e, 1)?.is_none());
    expect!(get_scalars_float32(s, e)?.is_nan() && get_scalars_float64(s, e)?.is_sign_negative());

    let row = SCALARS_OFFSET + e.index() * SCALARS_STRIDE;
    s[row + SCALARS_MOOD_IN_ROW] = 4;
    refuses!(s, get_scalars_mood(s, e), Error::Corrupt("an enum has no such constant"));
    s[row + SCALARS_FLAG_IN_ROW] = 2;
    refuses!(s, get_scalars_flag(s, e), Error::Corrupt("a boolean is neither 0 nor 1"));
    s[LAYOUT_HASH_AT + 7] ^= 1;
    refuses!(s, set_clock_tick(s, 1), Error::WrongLayout);
    s[FORMAT_VERSION_AT] = 2;
    refuses!(s, is_alive(s, e), Error::WrongVersion(2));
    Ok(0)
}
