//! The game that Ticks.java and ticks.ts also play, as a WebAssembly module. Change all three together.
#![no_std]

mod arena;
mod refusals;

use arena::*;

const MOODS: [Option<Mood>; 4] = [None, Some(Mood::Calm), Some(Mood::OnEdge), Some(Mood::Angry)];

static mut STATE: [u8; BYTE_SIZE] = [0; BYTE_SIZE];

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[no_mangle]
extern "C" fn address() -> *mut u8 {
    core::ptr::addr_of_mut!(STATE).cast()
}

fn succeeds(action: fn(&mut [u8]) -> Result<(), Error>) -> bool {
    // The module has one thread, and no export calls another while it holds the slice.
    action(unsafe { core::slice::from_raw_parts_mut(address(), BYTE_SIZE) }).is_ok()
}

#[no_mangle]
extern "C" fn init() -> bool {
    succeeds(init_state)
}

#[no_mangle]
extern "C" fn check() -> bool {
    succeeds(|state| check_state(state))
}

#[no_mangle]
extern "C" fn tick() -> bool {
    succeeds(|state| {
        for slot in 0..MAX_ENTITIES {
            if let Some(entity) = entity_at(state, slot)? {
                act(state, entity)?;
            }
        }
        let room = MAX_ENTITIES - entity_count(state)?;
        for _ in 0..room.min((next_roll(state)? >> 8) as usize % 5) {
            spawn(state)?;
        }
        let score = entity_count(state)? % 3;
        set_clock_scores(state, score, get_clock_scores(state, score)? + 1)?;
        set_clock_tick(state, get_clock_tick(state)? + 1)
    })
}

#[no_mangle]
extern "C" fn wrap() -> bool {
    succeeds(|state| {
        while entity_count(state)? < MAX_ENTITIES {
            spawn(state)?;
        }
        let mut entity = entities(state)?.last().unwrap();
        loop {
            despawn(state, entity)?;
            entity = spawn(state)?;
            if entity.generation() == 1 {
                return Ok(());
            }
        }
    })
}

fn next_roll(state: &mut [u8]) -> Result<u32, Error> {
    let roll = get_clock_seed(state)?.wrapping_mul(1664525).wrapping_add(1013904223);
    set_clock_seed(state, roll)?;
    Ok(roll)
}

fn act(state: &mut [u8], e: Entity) -> Result<(), Error> {
    let roll = next_roll(state)?;
    match (roll >> 8) % 10 {
        0 => despawn(state, e),
        1 if has_scalars(state, e)? => remove_scalars(state, e),
        1 => add_scalars(state, e),
        2 if has_body(state, e)? => remove_body(state, e),
        2 => add_body(state, e),
        3 if has_frozen(state, e)? => remove_frozen(state, e),
        3 => add_frozen(state, e),
        _ => write(state, e, roll),
    }
}

fn write(state: &mut [u8], e: Entity, roll: u32) -> Result<(), Error> {
    let pick = (roll >> 16) as usize;
    let signed = roll as i32;
    if has_scalars(state, e)? {
        let int64 = get_scalars_int64(state, e)?.wrapping_mul(31).wrapping_add(signed.into());
        let (float32, float64) = match pick % 5 {
            0 => (f32::from_bits(0xFFC0_0001), f64::from_bits(0xFFF8_0000_0000_0001)),
            _ => ((f64::from(signed) / 3.0) as f32, f64::from(signed) / 7.0),
        };
        let first = entities(state)?.next().unwrap_or_default();
        set_scalars_flag(state, e, !get_scalars_flag(state, e)?)?;
        set_scalars_int64(state, e, int64)?;
        set_scalars_int8(state, e, roll as i8)?;
        set_scalars_int16(state, e, roll as i16)?;
        set_scalars_int32(state, e, signed)?;
        set_scalars_uint8(state, e, roll as u8)?;
        set_scalars_uint16(state, e, roll as u16)?;
        set_scalars_uint32(state, e, roll)?;
        set_scalars_float32(state, e, float32)?;
        set_scalars_float64(state, e, float64)?;
        set_scalars_mood(state, e, MOODS[pick % 4])?;
        set_scalars_target(state, e, if pick % 3 == 0 { Entity::NULL } else { first })?;
    }
    if has_body(state, e)? {
        set_body_centre_x(state, e, get_body_centre_x(state, e)? + get_body_centre_y(state, e)?)?;
        set_body_pose(state, e, pick % 2, pick % 3, pick as f32)?;
        set_body_corners_y(state, e, pick % 2, 0.0 - pick as f32)?;
        set_body_moods(state, e, pick % 3, MOODS[pick % 4])?;
    }
    Ok(())
}
