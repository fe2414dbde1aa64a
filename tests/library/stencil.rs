use spiral_grid::tornado::Tornado;
use spiral_grid::{Grid, Orientation, Scatter, Stencil, StencilError};

use crate::tornado::{Backward, Fine, Known, Number};

#[test]
fn each_broken_rule_has_its_error() {
    use StencilError::{MoreThanWhole, OnLiftedCell, RepeatedOffset, TooFar, ZeroDenominator};
    let check = |shares: &[_], whole, rest| Stencil::try_new(shares, whole, rest).err();
    assert_eq!(check(&[(3, -3, 60), (-3, 3, 40)], 100, (1, 0)), None);
    assert_eq!(check(&[(0, 1, 60), (0, 2, 65)], 100, (1, 0)), Some(MoreThanWhole));
    assert_eq!(check(&[(0, 1, u32::MAX), (0, 2, 1)], u32::MAX, (1, 0)), Some(MoreThanWhole));
    assert_eq!(check(&[], 0, (1, 0)), Some(ZeroDenominator));
    assert_eq!(check(&[(0, 1, 1), (0, 1, 1)], 9, (1, 0)), Some(RepeatedOffset));
    assert_eq!(check(&[(1, 0, 1)], 9, (1, 0)), Some(RepeatedOffset));
    assert_eq!(check(&[(0, 0, 1)], 9, (1, 0)), Some(OnLiftedCell));
    assert_eq!(check(&[], 9, (0, 0)), Some(OnLiftedCell));
    for far in [4, -4, 257, i32::MIN] {
        assert_eq!(check(&[(far, 0, 1)], 9, (1, 0)), Some(TooFar));
        assert_eq!(check(&[], 9, (0, far)), Some(TooFar));
    }
    assert_eq!(TooFar.to_string(), "the stencil reaches farther than 3 cells");
}

#[test]
fn a_stencil_prints_as_it_was_written() {
    let stencil = Stencil::new(&[(1, -2, 29)], 100, (-1, 0));
    assert_eq!(format!("{stencil:?}"), "Stencil { (1, -2): 29/100, (-1, 0): rest }");
}

fn parts<S: Scatter, T: Number>(amount: u64) -> Vec<u64> {
    let mut grid = Grid::<T, 3>::filled(T::all(&[0])[0]);
    grid[(0, 1)] = T::all(&[amount])[0];
    let made = Tornado::<S>::new(Orientation::SNAIL).stepper(&mut grid).step().unwrap().unwrap();
    made.deposits().iter().map(|deposit| deposit.amount().into()).collect()
}

fn check_shares<S: Known, T: Number>() {
    let mut random = fastrand::Rng::with_seed(29);
    let anywhere = (0..1000).map(|_| random.u64(..=T::MAX));
    for amount in (0..=255).chain(T::MAX - 255..=T::MAX).chain(anywhere) {
        for (part, share) in parts::<S, T>(amount).into_iter().zip(S::RULE.shares) {
            let exact = u128::from(amount) * u128::from(share.2) / u128::from(S::RULE.denominator);
            assert_eq!(u128::from(part), exact);
        }
    }
}

#[test]
fn shares_are_exact_in_every_cell_type() {
    assert_eq!(parts::<Backward, u8>(100), [29, 7, 11, 1, 52]);
    check_shares::<Backward, u8>();
    check_shares::<Backward, u16>();
    check_shares::<Backward, u32>();
    check_shares::<Backward, u64>();
    check_shares::<Fine, u8>();
    check_shares::<Fine, u32>();
    check_shares::<Fine, u64>();
}
