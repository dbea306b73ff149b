//! Which shells are matter and which are cavities, and whether they overlap.
//!
//! Along a line, add 1 on going in by an outer face and take 1 on coming out. That winding number
//! is how often the integral counts each point: in a sound mesh it is always 0 or 1.

use super::probe::{Crossing, Lines, Probe};
use super::shells::Shells;
use super::surface::Surface;
use crate::Error;
use std::collections::BTreeMap;

/// How many lines are spread over the whole surface: so many for each triangle, up to the most.
const LINES_A_TRIANGLE: usize = 64;
const MOST_LINES: usize = 2048;
/// How many are aimed at a shell that those have missed.
const LINES_A_SHELL: usize = 2;
/// How many such shells are aimed at first, and how many passes over the triangles they may take.
const FIRST_BATCH: usize = 64;
const MOST_BATCHES: usize = 32;
/// How many crossings may be held: so many, and so many more for each triangle.
const CROSSINGS: usize = 1_000_000;
const CROSSINGS_A_TRIANGLE: usize = 4;
/// Crossings within this share of the mesh's size are at one place, as where two parts touch.
const TOUCHING: f64 = 1e-9;
/// A shell with less than this share of itself in others is a part that is let into them.
const LET_IN: f64 = 0.1;
/// A miscounted share of the volume that is not worth a union. It is far below 0.1 %, since it is
/// only an estimate, and matter at the rim counts for several times its share in a moment.
const NO_OVERLAP: f64 = 2e-5;
/// So many of the largest shells get an equal number of lines, whatever their area.
const LARGE_SHELLS: usize = 64;
/// The share of the volume that may count as negative outside all matter, as in the small folds of a scanned surface.
const MOST_NEGATIVE: f64 = 1e-3;

pub(super) struct Facing {
    /// For each shell, whether it faces the wrong way.
    pub turns: Vec<bool>,
    /// Whether some of the volume is counted twice, or taken away twice, even so.
    pub has_overlap: bool,
}

pub(super) fn judge(surface: &Surface, shells: &Shells) -> Result<Facing, Error> {
    let judge = Judge {
        surface,
        shells,
        probe: Probe::new(surface),
        touching: TOUCHING * surface.size(),
        most_crossings: CROSSINGS + CROSSINGS_A_TRIANGLE * surface.triangles.len(),
    };
    let even = judge.even_lines();
    let turns = judge.turns(&even)?;
    let count = judge.count(&even, &turns);
    if count.negative > MOST_NEGATIVE * count.positive {
        return Err(surface.mixed_winding_at(count.culprit));
    }
    // A wide, thin shell can draw all the even lines away from those that hold the volume.
    let has_overlap = count.has_overlap()
        || judge
            .lines_through_large_shells()
            .is_some_and(|lines| judge.count(&lines, &turns).has_overlap());
    Ok(Facing { turns, has_overlap })
}

struct Judge<'a> {
    surface: &'a Surface,
    shells: &'a Shells,
    probe: Probe<'a>,
    /// m.
    touching: f64,
    most_crossings: usize,
}

/// What lines have shown of the space in a shell, less that in smaller shells.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// Whether any has crossed the shell, or been aimed at it.
    is_met: bool,
    /// Their length in that space, m.
    length: f64,
    /// What of that is also in a larger shell.
    held: Held,
    /// What of that has a next larger shell that faces the other way.
    held_by_opposite: Held,
}

/// Some stretches of lines that lie in larger shells.
#[derive(Clone, Copy, Default)]
struct Held {
    /// Of them all, and of the longest, m.
    length: f64,
    longest: f64,
    /// The next larger shell around the longest.
    host: usize,
}

/// How the integral counts the space along some lines. The volumes are in proportion only.
#[derive(Default)]
struct Count {
    positive: f64,
    /// What is counted more than once, or is in more than one cavity.
    repeated: f64,
    /// What is taken away where no shell has put anything.
    negative: f64,
    /// A triangle beside that.
    culprit: usize,
}

impl Judge<'_> {
    fn shell(&self, crossing: &Crossing) -> usize {
        self.shells.of[crossing.triangle as usize] as usize
    }

    /// A mesh of very many layers gets fewer lines. One line always fits.
    fn even_lines(&self) -> Lines {
        let mut count = MOST_LINES.min(LINES_A_TRIANGLE * self.surface.triangles.len());
        loop {
            let places = self.probe.aim(count, 1, |_| Some(0));
            match self.probe.cast(&places, self.most_crossings) {
                Some(lines) => return lines,
                None => count = count.div_ceil(8),
            }
        }
    }

    fn turns(&self, even: &Lines) -> Result<Vec<bool>, Error> {
        let inward: Vec<bool> = self.shells.volumes.iter().map(|&v| v < 0.0).collect();
        if inward.iter().all(|&each| each == inward[0]) {
            return Ok(inward);
        }
        let mut settings = vec![Setting::default(); inward.len()];
        let mut turns = vec![false; inward.len()];
        let mut is_sound = self.survey(even, &mut settings);
        is_sound &= self.survey_missed(&mut settings)?;
        if is_sound {
            return Ok(turns);
        }
        // Hosts come first, since they are larger.
        for (shell, setting) in settings.iter().enumerate() {
            let host = setting.host();
            let is_in_matter =
                setting.held.length > LET_IN * setting.length && inward[host] == turns[host];
            turns[shell] = if is_in_matter {
                // A mirrored part's cavities are mirrored with it.
                turns[host]
            } else if setting.length == 0.0 && shell > 0 {
                // It is flat, or filled by smaller shells.
                turns[0]
            } else {
                inward[shell]
            };
        }
        Ok(turns)
    }

    /// Aims lines at the shells that none has crossed, and [surveys](Self::survey) them. It takes
    /// few at first, since in a stack of sheets a line through one serves for all.
    fn survey_missed(&self, settings: &mut [Setting]) -> Result<bool, Error> {
        let mut is_sound = true;
        let mut missed: Vec<usize> = (0..settings.len()).collect();
        let mut batch = FIRST_BATCH;
        for _ in 0..MOST_BATCHES {
            missed.retain(|&shell| !settings[shell].is_met);
            if missed.is_empty() {
                return Ok(is_sound);
            }
            // Shells that are listed together often lie together, and would share their lines.
            let stride = missed.len().div_ceil(batch);
            let aimed: Vec<usize> = missed.iter().copied().step_by(stride).collect();
            let Some(lines) = self.lines_through(&aimed, LINES_A_SHELL) else {
                batch = aimed.len().div_ceil(8);
                continue;
            };
            is_sound &= self.survey(&lines, settings);
            // One that its own lines miss is flat.
            for shell in aimed {
                settings[shell].is_met = true;
            }
            batch = batch.saturating_mul(3);
        }
        let is_missed = |&shell: &u32| !settings[shell as usize].is_met;
        match self.shells.of.iter().position(is_missed) {
            Some(triangle) => Err(self.surface.mixed_winding_at(triangle)),
            None => Ok(is_sound),
        }
    }

    /// Unless there is only one shell, or they have too many crossings.
    fn lines_through_large_shells(&self) -> Option<Lines> {
        let large = Vec::from_iter(0..self.shells.volumes.len().min(LARGE_SHELLS));
        if large.len() < 2 {
            return None;
        }
        self.lines_through(&large, MOST_LINES / large.len())
    }

    /// So many lines through `each` of some shells, unless they have too many crossings.
    fn lines_through(&self, shells: &[usize], each: usize) -> Option<Lines> {
        let mut group_of = vec![None; self.shells.volumes.len()];
        for (group, &shell) in shells.iter().enumerate() {
            group_of[shell] = Some(group);
        }
        let group = |triangle: usize| group_of[self.shells.of[triangle] as usize];
        let places = self.probe.aim(each, shells.len(), group);
        self.probe.cast(&places, self.most_crossings)
    }

    /// Adds what `lines` show to each shell's setting. Gives whether they met no negative matter.
    fn survey(&self, lines: &Lines, settings: &mut [Setting]) -> bool {
        let is_inward = |shell: usize| self.shells.volumes[shell] < 0.0;
        let mut is_sound = true;
        for line in lines.iter() {
            let mut winding = 0;
            let mut within = Within::default();
            for (index, crossing) in line.iter().enumerate() {
                let shell = self.shell(crossing);
                settings[shell].is_met = true;
                winding += crossing.step;
                within.cross(shell, crossing.step);
                let Some(length) = self.stretch_after(line, index) else {
                    continue;
                };
                is_sound &= winding >= 0;
                let mut outwards = within.windings.keys().rev().copied();
                if let Some(smallest) = outwards.next() {
                    let setting = &mut settings[smallest];
                    setting.length += length;
                    if let Some(host) = outwards.next() {
                        setting.held.add(length, host);
                        if is_inward(host) != is_inward(smallest) {
                            setting.held_by_opposite.add(length, host);
                        }
                    }
                }
            }
        }
        is_sound
    }

    /// From one of a line's crossings to the next, m, if they are apart.
    fn stretch_after(&self, line: &[Crossing], index: usize) -> Option<f64> {
        let length = line.get(index + 1)?.depth - line[index].depth;
        (length > self.touching).then_some(length)
    }

    /// With the `turns` made.
    fn count(&self, lines: &Lines, turns: &[bool]) -> Count {
        let mut count = Count::default();
        for line in lines.iter() {
            let mut winding = 0;
            let mut within = Within::default();
            for (index, crossing) in line.iter().enumerate() {
                let shell = self.shell(crossing);
                let sign = if turns[shell] { -1 } else { 1 };
                winding += sign * crossing.step;
                within.cross(shell, sign * crossing.step);
                // A line was as likely to be chosen as it has crossings, so it stands for less.
                let volume = self.stretch_after(line, index).unwrap_or(0.0) / line.len() as f64;
                if winding > 0 {
                    count.positive += volume * f64::from(winding);
                    count.repeated += volume * f64::from(winding - 1);
                } else if within.positive_shells > 0 {
                    count.repeated -= volume * f64::from(winding);
                } else if winding < 0 && volume > 0.0 {
                    count.negative -= volume * f64::from(winding);
                    count.culprit = crossing.triangle as usize;
                }
            }
        }
        count
    }
}

impl Count {
    fn has_overlap(&self) -> bool {
        self.repeated + self.negative > NO_OVERLAP * self.positive
    }
}

/// The shells that a line is in.
#[derive(Default)]
struct Within {
    /// Each one's own winding number, which is never 0.
    windings: BTreeMap<usize, i32>,
    /// How many of those are positive.
    positive_shells: usize,
}

impl Within {
    fn cross(&mut self, shell: usize, step: i32) {
        let before = self.windings.remove(&shell).unwrap_or(0);
        let after = before + step;
        if after != 0 {
            self.windings.insert(shell, after);
        }
        self.positive_shells += usize::from(after > 0);
        self.positive_shells -= usize::from(before > 0);
    }
}

impl Held {
    /// A stretch of `length` m, which lies in the shell `host`.
    fn add(&mut self, length: f64, host: usize) {
        self.length += length;
        if length > self.longest {
            self.longest = length;
            self.host = host;
        }
    }
}

impl Setting {
    /// The shell that it lies in. A cavity that runs into a larger cavity lies in their body.
    fn host(&self) -> usize {
        if self.held_by_opposite.length > LET_IN * self.length {
            self.held_by_opposite.host
        } else {
            self.held.host
        }
    }
}
