mod lists_test_camp;

use lists_test_camp::{self as camp, Error};

fn expect_bad_index<T>(result: Result<T, Error>) {
    assert!(matches!(result, Err(Error::BadIndex(..))));
}

fn edit_all(state: &mut [u8]) -> Result<(), Error> {
    camp::init_state(state)?;
    let hero = camp::spawn(state)?;
    camp::add_bag(state, hero)?;
    for count in 1..=3 {
        let at = camp::add_bag_stacks(state, hero)?;
        camp::set_bag_stacks_items_count(state, hero, at, count)?;
        camp::set_bag_stacks_items_spot(state, hero, at, 1, count.into())?;
    }
    expect_bad_index(camp::add_bag_stacks(state, hero));
    camp::remove_bag_stacks(state, hero, 0)?;
    let size = camp::get_bag_stacks_size(state, hero)?;
    expect_bad_index(camp::get_bag_stacks_items_count(state, hero, size));
    expect_bad_index(camp::set_bag_stacks_items_count(state, hero, size, 1));
    expect_bad_index(camp::remove_bag_stacks(state, hero, size));

    for waiting in [2, 1] {
        camp::clear_queue_waiting(state)?;
        for _ in 0..waiting {
            let at = camp::add_queue_waiting(state)?;
            camp::set_queue_waiting_items(state, at, hero)?;
        }
    }
    Ok(())
}

#[no_mangle]
pub extern "C" fn edit() -> *const u8 {
    let state = vec![0; camp::BYTE_SIZE].leak();
    edit_all(state).unwrap();
    state.as_ptr()
}
