//! The figures that a station's words name as variables.

use super::Words;
use glam::{DVec2, DVec3};
use windage_archery::Range;
use windage_game::{Breeze, Contest, Measure, Played, Station};

phrases! { "figures":
    SECONDS(number), GRAMS(number), SPEED(number), MOMENTUM(number), TURNS(number), DEGREES(number),
}

/// How many moments of a flight are looked at for its highest.
const LOOKS: u32 = 40;

/// Where the station's mark is, `since` seconds after an arrow's loose, m.
pub(super) fn mark_after(played: &Played, since: f64) -> Option<DVec3> {
    let scenery = &played.outcome.as_ref()?.scenery;
    Some(scenery.mark(played.loose.time + since).place)
}

/// From the mark to where the arrow first struck, m.
pub(super) fn off_the_mark(played: &Played) -> Option<DVec3> {
    let impact = played.hit();
    Some(impact.point - mark_after(played, impact.pose.time)?)
}

/// How far the mark went across the view while the arrow flew, m.
pub(super) fn marks_travel(played: &Played, range: &Range) -> Option<DVec2> {
    Some(played.why.mark - range.spot(mark_after(played, 0.0)?))
}

/// The top of an arrow's arc, above the line of sight, m.
fn rise(played: &Played, range: &Range) -> f64 {
    let flight_time = played.hit().pose.time;
    let mut highest: f64 = 0.0;
    for look in 0..=LOOKS {
        let time = flight_time * f64::from(look) / f64::from(LOOKS);
        highest = highest.max(range.spot(played.shot.pose(time).tip).y);
    }
    highest
}

impl Words {
    /// A figure of a task's measure, with its unit.
    pub(super) fn measure(self, measure: Measure, figure: f64) -> String {
        match measure {
            // Rounded down, so that a band is never read before it is reached.
            Measure::Turns => self.fill(TURNS, &[&((figure * 10.0).floor() / 10.0)]),
            Measure::Twist => self.fill(DEGREES, &[&figure.round()]),
            _ => self.fine_length(figure),
        }
    }

    pub(super) fn with_the_stations_figures(self, id: &str, station: &Station) -> Option<String> {
        self.catalogue()
            .format(id, |name| self.stations_figure(name, station))
    }

    /// `None` if the arrow lacks a figure that is named.
    pub(super) fn with_an_arrows_figures(
        self,
        id: &str,
        contest: &Contest,
        played: &Played,
    ) -> Option<String> {
        self.catalogue()
            .format(id, |name| self.arrows_figure(name, contest, played))
    }

    fn stations_figure(self, name: &str, station: &Station) -> Option<String> {
        let line = station.site.pin - Range::START;
        let [.., best] = station.task.bands;
        Some(match name {
            "distance" => self.distance(line.length().round()),
            "setting" => self.distance(station.solution.sight?),
            "slope" => {
                let slope = line.y.atan2(-line.z).to_degrees();
                self.fill(DEGREES, &[&slope.abs().round()])
            }
            "best" => self.measure(station.task.measure, best),
            _ => return None,
        })
    }

    fn arrows_figure(self, name: &str, contest: &Contest, played: &Played) -> Option<String> {
        let station = contest.station()?;
        let range = contest.range();
        let arrival = played.hit().pose;
        let speed = arrival.velocity.length();
        let mass = played.arrow.mass();
        let wind = |speed: f64| self.fill(SPEED, &[&format!("{speed:.1}")]);
        // An arrow that was stopped on the way, or flew on past, has not the figures of a hit.
        let struck = played.record.figure.is_some();
        let arrived = struck || played.why.short_by.is_none();
        Some(match name {
            "time" if struck => self.fill(SECONDS, &[&format!("{:.2}", arrival.time)]),
            "drift" if arrived => self.length(played.why.wind?.x.abs()),
            "rise" if arrived => self.length(rise(played, range)),
            "moved" => self.length(marks_travel(played, range)?.length()),
            "mass" => self.fill(GRAMS, &[&(mass * 1e3).round()]),
            "speed" => self.fill(SPEED, &[&speed.round()]),
            "momentum" if struck => self.fill(MOMENTUM, &[&format!("{:.2}", mass * speed)]),
            "lever" if struck => self.length(off_the_mark(played)?.x.abs()),
            "figure" => self.measure(station.task.measure, played.record.figure?),
            "sight" => self.distance(played.record.sight_m?),
            "dial" => wind(Breeze::read(&played.air, played.loose.time).speed),
            "lane" => {
                let readings = contest
                    .rules()
                    .venue
                    .readings(&played.air, played.loose.time);
                let speeds = readings.ribbons.map(|ribbon| ribbon.wind.length());
                wind(speeds.into_iter().fold(0.0, f64::max))
            }
            _ => return self.stations_figure(name, station),
        })
    }
}
