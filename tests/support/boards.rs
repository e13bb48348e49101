//! Working and reading the boards of Planes.

use hex_chase::planes::{Cell, Heading, Plane, Pose};
use hex_chase::screens::art;
use hex_chase::ui::{Event, Point, Shape, Sprite};

use super::Game;

impl Game {
    #[track_caller]
    pub fn cell(&self, name: &str) -> Point {
        let found = self.frame.narration.targets.iter().find(|target| target.0 == name);
        found.unwrap_or_else(|| panic!("no cell {name} in: {}", self.status())).1.centre()
    }

    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        self.click_at(self.cell(name));
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        let halfway = Event::PointerMoved(from.towards(to, 0.5));
        self.send([
            Event::FingerDown(from),
            halfway,
            Event::PointerMoved(to),
            Event::PointerUp(to),
        ]);
        self.settle();
    }

    /// By a tap and a heading for each plane.
    pub fn place(&mut self, planes: &str) {
        for pose in planes.split(' ').map(|plane| plane.parse::<Plane>().unwrap().pose()) {
            self.tap(&pose.head.to_string());
            self.choose(["↑", "→", "↓", "←"][pose.heading as usize]);
        }
    }

    /// The planes or outlines that are drawn on a board, wherever its labels A and 1 show it to be.
    pub fn drawn(&self, wanted: Sprite) -> Vec<String> {
        let labels =
            |text| self.texts().into_iter().filter(move |it| it.0 == text).map(|it| it.1.centre());
        let (Some(a), Some(b), Some(one)) =
            (labels("A").next(), labels("B").next(), labels("1").next())
        else {
            return Vec::new();
        };
        let (pitch, zoom) = (b.x - a.x, self.frame.scene.zoom);
        let plane = |shape: &Shape| {
            let &Shape::Sprite { sprite, area, angle, .. } = shape else { return None };
            let (at, heading) =
                (area.centre() * zoom, Heading::ALL[(angle / 1.57).round() as usize % 4]);
            let left = labels("A").map(|it| it.x).rfind(|&x| x < at.x)?;
            let centre = Cell::at(
                ((at.x - left) / pitch).round() as i8,
                ((at.y - one.y) / pitch).round() as i8,
            )?;
            let is_on_cells = sprite == wanted && (area.w * zoom - 5.0 * pitch).abs() < 1.0;
            Plane::new(Pose { head: centre.shifted(heading.ahead(2))?, heading })
                .filter(|_| is_on_cells)
        };
        let mut planes: Vec<Plane> = self.frame.scene.shapes.iter().filter_map(plane).collect();
        planes.sort();
        planes.dedup();
        planes.iter().map(Plane::to_string).collect()
    }

    /// In the order of a layout.
    pub fn planes(&self) -> String {
        self.drawn(art::PLANE).join(" ")
    }
}
