//! Calls every function of spiral-grid that is not documented to panic, with opaque arguments.
//! There is no `std` and no allocator, and the panic handler calls a symbol that does not exist.
//! So this program links only if the optimiser has removed every panic.

#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;
use core::ops::Bound;

use embedded_graphics_core::geometry::Point;
use embedded_graphics_core::primitives::Rectangle;
use spiral_grid::around::{Integer, Round, Shape};
use spiral_grid::tornado::{self, Progress, Standard, Stepper, Tornado};
use spiral_grid::wrapping::Wrapping;
use spiral_grid::{
    Around, Axis, CellType, Coordinates, Corner, Error, Grid, Heading, Nearest, Offset,
    Orientation, Position, Scatter, Size, Spiral, Stencil, StencilError, Turn, View, ViewMut, Walk,
    Wiring, snail,
};

#[cfg_attr(not(target_os = "none"), link(name = "c"))]
unsafe extern "C" {
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    a_panic_is_reachable()
}

/// Hides each result from the optimiser, so that the call stays.
macro_rules! keep {
    ($($result:expr),* $(,)?) => { $(black_box(&$result);)* };
}

/// A value that the optimiser knows nothing about.
fn any<T: Default>() -> T {
    black_box(T::default())
}

fn any_orientation() -> Orientation {
    Orientation::new(black_box(Heading::Up), black_box(Turn::Clockwise))
}

fn any_range() -> (Bound<u64>, Bound<u64>) {
    black_box((Bound::Unbounded, Bound::Unbounded))
}

struct Crosswind;

impl Scatter for Crosswind {
    const STENCIL: Stencil =
        Stencil::new(&[(0, 1, 19), (1, -1, 7), (-1, 2, 5), (3, 0, 3)], 64, (1, 0));
}

#[inline(never)]
fn geometry() {
    let (size, Orientation { heading, turn }) = (Size::new(any(), any()), any_orientation());
    let (position, offset) = (Position::new(any(), any()), Offset::new(any(), any()));
    keep!(size.area(), size.contains(position), Size::square(any()), Offset::from(position));
    keep!(heading.turned(turn), heading.offset(), any_orientation().transposed());
    let other = any::<Offset>();
    keep!(offset.checked_add(other), offset.checked_sub(other), offset.checked_neg());
    keep!(offset.checked_mul(any()), offset.chebyshev(), offset.manhattan());
    keep!(offset.euclidean_squared(), Position::try_from(offset));
    keep!(offset.neighbours4().nth(any()), offset.neighbours8().nth_back(any()));
    keep!(Position::from(any::<(u32, u32)>()), Position::from(any::<[u32; 2]>()));
    keep!(Offset::from(any::<(i64, i64)>()), Offset::from(any::<[i64; 2]>()));
    keep!(<(u32, u32)>::from(position), <[u32; 2]>::from(position));
    keep!(<(i64, i64)>::from(offset), <[i64; 2]>::from(offset));
    keep!(Point::try_from(position), Point::try_from(offset), Rectangle::from(size));
    keep!(Position::try_from(any::<Point>()), Offset::from(any::<Point>()));
    keep!(Size::from(any::<Rectangle>()));
    keep!(Stencil::try_new(any(), any(), any()));
}

#[inline(never)]
fn grids() {
    let mut grid = Grid::<u8, 2, 3>::from_fn(|_, _| any());
    keep!(Grid::<u8, 3>::filled(any()), Grid::<u8, 2>::from_rows(any()), any::<Grid<u8, 2>>());
    keep!(Grid::from(<[[u8; 3]; 2]>::from(grid)), grid.map(black_box), grid.size());
    keep!(grid.get(any::<Position>()), grid.get_mut(any::<(usize, usize)>()));
    keep!(grid.get(any::<Offset>()), grid.get_mut(any::<Offset>()));
    keep!(grid.get(any::<(i8, i8)>()), grid.get_mut(any::<[u64; 2]>()), grid.fill(any()));
    keep!(grid.indexed_iter().nth(any()), grid.indexed_iter_mut().nth(any()));
    // These panic only outside the grid.
    let (one, other) = any::<(Position, Position)>();
    if grid.size().contains(one) && grid.size().contains(other) {
        keep!(grid.swap(one, other), grid.column(one.col as usize).next(), grid[one.row as usize]);
    }
    keep!(grid.as_rows(), grid.as_mut_rows(), grid.as_slice(), grid.as_mut_slice());
    keep!(grid.rows(), grid.rows_mut(), grid.iter(), grid.iter_mut(), grid.into_iter().next());
    keep!(grid.as_ref(), grid.as_mut(), grid.view(), grid.view_mut(), grid == any());

    let spiral = black_box(Spiral::inward(any(), any_orientation()));
    keep!(grid.along(spiral), grid.update_along(spiral, |_, cell| *cell = any()));
    keep!(grid.fill_along(spiral, any::<u8>()..=any()));
    keep!(View::<u8>::new(any(), any()), ViewMut::<u8>::new(any(), any()));

    let mut view = black_box(grid.view_mut());
    keep!(view.size(), view.get(any::<Position>()), view.get_mut(any::<Position>()));
    keep!(view.as_slice(), view.as_mut_slice(), view.view().as_slice(), view.view_mut());
    keep!(view.rows().nth(any()), view.rows().next_back(), view.rows_mut().nth(any()));
    if let Ok(mut along) = black_box(view.along(spiral)) {
        keep!(along.next(), along.next_back(), along.nth(any()), along.nth_back(any()));
        keep!(
            along.clone().fold(0, |sum, cell| sum ^ cell),
            along.clone().rfold(0, |sum, cell| sum ^ cell)
        );
        keep!(along.len(), along.size_hint(), along.clone().count(), along.last());
    }
}

#[inline(never)]
fn walks<C: Coordinates + Into<Offset>>(spiral: &Spiral<C>) {
    keep!(spiral.walk(), spiral.rings(any_range()), spiral.into_iter(), Walk::from(*spiral));
    keep!(spiral.reversed(), spiral.len(), spiral.is_empty());
    let mut walk = black_box(spiral.range(any_range()));
    keep!(walk.next(), walk.next_back(), walk.nth(any()), walk.nth_back(any()));
    keep!(walk.remaining(), walk.size_hint(), walk.clone().last());
    keep!(walk.clone().fold(None, |_, cell| black_box(Some(cell))));
    keep!(walk.clone().rfold(None, |_, cell| black_box(Some(cell))));
    let mut moves = black_box(walk.moves());
    keep!(moves.size_hint());
    if let Some(motion) = black_box(moves.next()) {
        keep!(motion.offset(), motion.step(), motion.cells());
    }
    let mut legs = black_box(walk.legs());
    keep!(legs.next(), legs.next_back(), legs.size_hint());
    if let Some(leg) = black_box(legs.last()) {
        keep!(leg.first(), leg.last(), leg.heading(), leg.len(), Rectangle::try_from(leg));
    }
}

#[inline(never)]
fn spirals() {
    keep!(Spiral::outward(any(), any_orientation()));
    let corner = black_box(Corner::TopLeft);
    keep!(Wiring::rows(corner), black_box(Wiring::columns(corner)).serpentine());
    keep!(black_box(Wiring::rows(corner)).checked_led(any(), any()));
    let spiral = black_box(Spiral::outward_from(any(), any(), any_orientation()));
    keep!(spiral.size(), spiral.position(any()), spiral.index(any()), spiral.ring(any()));
    walks(&spiral);
    let plane = black_box(Spiral::plane(any_orientation()));
    keep!(plane.offset(any()), plane.index(any()), plane.ring(any()));
    keep!(spiral.contains(any()), plane.contains(any()));
    walks(&plane);
}

/// [`any`] for an array, which has no `Default` for every length.
fn any_cell<I: Integer + Default, const D: usize>() -> [I; D] {
    black_box([I::default(); D])
}

#[inline(never)]
fn both_ends<T>(cells: impl DoubleEndedIterator<Item = T> + Clone) {
    let mut cells = black_box(cells);
    keep!(cells.next(), cells.next_back(), cells.nth(any()), cells.nth_back(any()));
    keep!(cells.find(|_| any()), cells.any(|_| any()), cells.find_map(|_| any::<Option<u8>>()));
    keep!(cells.size_hint(), cells.clone().count(), cells.clone().last());
    keep!(cells.clone().fold(None, |_, cell| black_box(Some(cell))));
    keep!(cells.rfold(None, |_, cell| black_box(Some(cell))));
}

#[inline(never)]
fn wrapping<S: Shape<D>, I: Integer + Default, const D: usize>(
    zone: Wrapping<Around<S, [I; D], I, D>, D>,
) {
    let (zone, other) = (black_box(zone), black_box(zone));
    keep!(zone.contains(any_cell()), zone.distance(any_cell()), zone.len(), zone.is_empty());
    keep!(zone.into_iter(), black_box(zone.difference(other)).next());
    let mut walk = black_box(zone.walk_after(any_cell()));
    keep!(walk.next(), walk.size_hint(), walk.remaining(), walk.nth_back(any()));
    keep!(walk.clone().last(), walk.with_distance().next());
}

#[inline(never)]
fn around<S: Shape<D>, I: Integer + Default, const D: usize>(shape: Around<S, [I; D], I, D>) {
    keep!(shape.oriented(any_orientation()).radius(any()).beyond(any()));
    let (zone, other) = (black_box(shape), black_box(shape));
    keep!(zone.within(any_cell(), any_cell()), zone.at_distance(any()));
    keep!(zone.len(), zone.is_empty(), zone.contains(any_cell()), zone.index(any_cell()));
    keep!(zone.distance(any_cell()), zone.walk(), zone.into_iter());
    keep!(zone.centre(), zone.walk_after(any_cell()), black_box(zone.rows()).next());
    let walk = black_box(zone.range(any_range()));
    keep!(walk.remaining());
    both_ends(walk.clone().with_distance());
    both_ends(walk);
    let mut difference = black_box(zone.difference(other));
    keep!(difference.next(), difference.size_hint(), difference.with_distance().next());
    wrapping(zone.wrapping([true; D]));
}

#[inline(never)]
fn round<S: Shape<D> + Round, I: Integer + Default, const D: usize>(
    shape: Around<S, [I; D], I, D>,
) {
    both_ends(shape.walk().with_distance_squared());
    keep!(black_box(shape.difference(shape)).with_distance_squared().next());
    around(shape.radius_squared(any()).beyond_squared(any()));
}

#[inline(never)]
fn on_grids<S: Shape, I: Integer>(zone: Around<S, [I; 2], I>) {
    let (zone, mut grid) = (black_box(zone), any::<Grid<u8, 2, 3>>());
    keep!(zone.inside(any()), black_box(grid.rows_in_mut(zone)).next());
    let mut view = black_box(grid.view_mut());
    keep!(black_box(view.around(zone)).next(), black_box(view.view().rows_in(zone)).next());
    keep!(black_box(view.rows_in_mut(zone)).next());
}

#[inline(never)]
fn flat_shapes<I: Integer + Default>() {
    on_grids(Around::circle(any::<[I; 2]>()));
    around(Around::square(any::<[I; 2]>()).spanning(any()));
    around(Around::diamond(any::<[I; 2]>()).spanning(any()));
    round(Around::circle(any::<[I; 2]>()).spanning(any()));
}

#[inline(never)]
fn shapes_in_space() {
    around(Around::cube(any::<[u8; 3]>()));
    around(Around::octahedron(any::<[u64; 3]>()));
    round(Around::sphere(any::<[i32; 3]>()));
    round(Around::cylinder(any::<[i16; 3]>(), black_box(Axis::Y), any()));
}

#[inline(never)]
fn nearest<I: Integer + Default, const D: usize>() {
    let by_middle = Nearest::<[I; D], I, D>::try_by_middle(any_cell(), any_cell());
    let by_edge = Nearest::try_by_edge(any_cell(), any_cell());
    let (Ok(zone), Ok(other)) = black_box((by_middle, by_edge)) else { return };
    keep!(zone.radius(any()), zone.within(any_cell(), any_cell()), zone.contains(any_cell()));
    keep!(zone.wrapping(black_box([true; D])).contains(any_cell()));

    // The iterators and the searches have no panic if the radius is known to be within reach.
    let zone = zone.radius(any::<u32>().min(1 << 30));
    keep!(black_box(zone.into_iter()).next(), black_box(zone.difference(other)).next());
    keep!(
        black_box(zone.walk()).size_hint(),
        black_box(zone.walk()).with_distance_squared().next()
    );
    let wrapped = zone.wrapping(black_box([true; D]));
    keep!(zone.search(|_| any()), wrapped.search(|_| any()));
    keep!(black_box(wrapped.into_iter()).with_distance_squared().next());
    keep!(black_box(wrapped.difference(other.wrapping(black_box([true; D])))).next());
}

#[inline(never)]
fn steps<T: CellType, S: Scatter>(stepper: &mut Stepper<'_, T, S>) {
    keep!(stepper.advance(any()), stepper.finish(), stepper.grid(), stepper.cell());
    keep!(stepper.outflow(), stepper.moves_left(), stepper.progress());
    if let Ok(Some(made)) = black_box(stepper.step()) {
        keep!(made.cell(), made.heading(), made.lifted());
        for deposit in made.deposits() {
            keep!(deposit.amount(), deposit.cell(), deposit.offset());
        }
    }
}

#[inline(never)]
fn tornadoes<T: CellType + Default, S: Scatter>() {
    let (tornado, mut grid) = (Tornado::<S>::new(any_orientation()), any::<Grid<T, 7>>());
    keep!(tornado.run(&mut grid), tornado.run_view(black_box(grid.view_mut())));
    keep!(tornado.outflow::<T, 7>(|_, _| any()), tornado.stepper_view(black_box(grid.view_mut())));
    if let Ok(mut stepper) = black_box(tornado.stepper(&mut grid)).resume(any::<Progress>()) {
        steps(black_box(&mut stepper));
    }

    let mut owned = black_box(tornado.owned_stepper(grid));
    keep!(owned.resume(any()), owned.step(), owned.advance(any()), owned.finish());
    keep!(owned.grid(), owned.grid_mut(), owned.cell(), owned.outflow(), owned.moves_left());
    keep!(owned.progress(), owned == black_box(owned.clone()), owned.into_grid());
}

#[inline(never)]
fn puzzles<T: snail::TableCell<7> + Default>() {
    let mut grid = black_box(snail::table::<T, 7>());
    snail::fill(black_box(&mut grid));
    keep!(snail::fill_view(black_box(grid.view_mut())));
    keep!(tornado::run(&mut grid), tornado::run_view(black_box(grid.view_mut())));
    keep!(tornado::outflow::<T, 7>(|_, _| any()));
    tornadoes::<T, Standard>();
}

#[inline(never)]
fn texts() {
    struct Sink;

    impl Write for Sink {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            keep!(text);
            Ok(())
        }
    }

    keep!(write!(Sink, "{} {} {}", any::<Position>(), any::<Offset>(), any::<Size>()));
    keep!(write!(
        Sink,
        "{} {}",
        black_box(Error::NotOddSquare(any())),
        black_box(StencilError::TooFar)
    ));
    keep!(write!(Sink, "{}", any::<Grid<u8, 2>>()));
}

#[unsafe(no_mangle)]
extern "C" fn main() -> core::ffi::c_int {
    // The rest takes minutes to optimise, and showing that the link can fail needs none of it.
    if cfg!(feature = "planted-panic") {
        keep!(any::<Grid<u8, 3>>()[any::<Position>()]);
        return 0;
    }
    geometry();
    grids();
    spirals();
    flat_shapes::<u8>();
    flat_shapes::<i32>();
    flat_shapes::<u64>();
    shapes_in_space();
    nearest::<i8, 2>();
    nearest::<i32, 3>();
    nearest::<u64, 2>();
    texts();
    keep!(snail::value(any(), any(), any()), snail::position(any(), any()));
    puzzles::<u8>();
    puzzles::<u16>();
    puzzles::<u32>();
    puzzles::<u64>();
    tornadoes::<u16, Crosswind>();
    0
}
