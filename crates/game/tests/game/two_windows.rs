//! Whatever two windows do on one store, what Home says is what opens, and nothing shown is lost.

use super::going_on::challenge;
use super::*;
use proptest::prelude::*;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
enum Step {
    /// One of [`Trial::homes`]. It is asked for as Home does, or else as a flag does.
    Start(usize, bool),
    Shoot(usize),
    /// One of [`Trial::links`].
    Follow(usize),
    /// With an arrow in the air, or not.
    Kill(bool),
    BackUp,
    /// One of [`Trial::backups`].
    Restore(usize),
    DamageTheSettings,
    Tomorrow,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        5 => (0..5usize, any::<bool>()).prop_map(|(which, at_home)| Step::Start(which, at_home)),
        7 => (1..9usize).prop_map(Step::Shoot),
        2 => (0..3usize).prop_map(Step::Follow),
        2 => any::<bool>().prop_map(Step::Kill),
        1 => Just(Step::BackUp),
        1 => (0..9usize).prop_map(Step::Restore),
        1 => prop_oneof![Just(Step::DamageTheSettings), Just(Step::Tomorrow)],
    ]
}

struct Trial {
    store: Memory,
    now: Now,
    homes: [Request; 5],
    links: [Request; 3],
    /// Another device's, and then this one's.
    backups: Vec<String>,
    arrows_shown: Vec<Record>,
    stars_shown: BTreeMap<u8, u32>,
    /// The score and the streak of each date.
    dailies_shown: BTreeMap<Date, (u64, usize)>,
}

impl Trial {
    fn window(&self) -> Session {
        let opened = Session::open(
            Shelf::open(Box::new(self.store.beside())),
            &practice(),
            self.now,
        );
        opened.map_err(|failed| failed.1).unwrap()
    }

    fn start(&mut self, window: &mut Session, which: usize, at_home: bool) {
        let request = &self.homes[which];
        let said = window.waiting(request, self.now).into_iter().next();
        let asked = match &said {
            Some(said) if said.is_elsewhere => {
                return assert!(matches!(
                    window.switch(&said.request, self.now),
                    Err(Refusal::Taken)
                ));
            }
            Some(said) if at_home => &said.request,
            _ => request,
        };
        window.switch(asked, self.now).unwrap();
        let opened = window.contest();
        match said {
            Some(said) if at_home || window.shelf.settings.progress.counts(&said.game) => {
                assert_eq!(opened.records(), said.game.records());
            }
            Some(_) => assert!(!opened.is_finished()),
            None => assert_eq!(opened.tally(Role::You).arrows, 0),
        }
    }

    /// No two arrows are alike, since each is held for its own time.
    fn loose(&mut self, window: &mut Session) -> bool {
        let is_aiming =
            |now: Snapshot| now.phase == Phase::Aiming && now.archer.role() != Role::Rival;
        while !is_aiming(window.play().snapshot()) {
            if window.contest().is_finished() {
                return false;
            }
            window.command(Command::Skip);
        }
        self.now.seed += 1;
        window.command(Command::Draw);
        window.advance(1.0 + 0.002 * self.now.seed as f64);
        window.command(Command::Loose);
        true
    }

    fn shoot(&mut self, window: &mut Session) {
        if !self.loose(window) {
            return;
        }
        window.land();
        let contest = window.contest();
        self.arrows_shown.extend(contest.records().last().cloned());
        if let Some((station, stars)) = contest.station().zip(contest.stars()) {
            let most = self.stars_shown.entry(station.number.unwrap()).or_default();
            *most = stars.max(*most);
        }
        let progress = &window.shelf.settings.progress;
        if let Some(daily) = contest.rules().as_daily()
            && contest.is_finished()
            && progress.counts(contest)
        {
            let streak = if daily.on_the_day {
                progress.streak(daily.date)
            } else {
                0
            };
            let shown = (contest.tally(Role::You).total, streak);
            let before = self.dailies_shown.insert(daily.date, shown);
            assert!(
                before.is_none_or(|(_, streak)| streak == 0),
                "two attempts counted"
            );
        }
    }

    fn take(&mut self, mut window: Session, step: Step) -> Session {
        self.now.seed += 1;
        match step {
            Step::Start(which, at_home) => self.start(&mut window, which, at_home),
            Step::Shoot(arrows) => (0..arrows).for_each(|_| self.shoot(&mut window)),
            Step::Follow(which) => window.switch(&self.links[which], self.now).unwrap(),
            Step::Kill(in_the_air) => {
                if in_the_air {
                    self.loose(&mut window);
                }
                kill(&self.store, window);
                return self.window();
            }
            Step::BackUp => self.backups.push(window.backup().unwrap()),
            Step::Restore(which) => {
                let backup = Backup::read(&self.backups[which % self.backups.len()]).unwrap();
                window.restore(&backup).unwrap();
                assert_eq!(window.restore(&backup).unwrap().games, 0);
            }
            Step::DamageTheSettings => self.store.write("settings", "{\"sta").unwrap(),
            Step::Tomorrow => self.now.today = self.now.today.succ_opt().unwrap(),
        }
        window
    }

    fn check(&mut self) {
        let games: Vec<Contest> = Shelf::games(&self.store)
            .map(|entry| entry.game.unwrap())
            .collect();
        for arrow in &self.arrows_shown {
            let copies = games.iter().filter(|game| game.records().contains(arrow));
            assert!(copies.count() > 0, "{arrow:?}");
        }
        let kept = settings_of(&self.store).progress;
        for (&date, &(total, streak)) in &self.dailies_shown {
            assert!(kept.streak(date) >= streak);
            assert!(streak == 0 || kept.daily(date) == Some(total));
        }
        let mut counting: BTreeMap<Date, usize> = BTreeMap::new();
        for game in games.iter().filter(|game| !game.records().is_empty()) {
            if let Some(daily) = game.rules().as_daily() {
                *counting.entry(daily.date).or_default() += usize::from(kept.counts(game));
            }
        }
        assert!(counting.values().all(|&count| count == 1), "{counting:?}");
        for name in ["settings", "settings-copy"] {
            self.store.remove(name).unwrap();
        }
        let rebuilt = settings_of(&self.store).progress;
        for (&number, &stars) in &self.stars_shown {
            let station = Station::numbered(number).unwrap();
            assert!(kept.stars(station) >= stars && rebuilt.stars(station) >= stars);
        }
        for (&date, &(_, streak)) in &self.dailies_shown {
            assert!(rebuilt.streak(date) >= streak);
        }
    }
}

#[test]
fn what_home_says_is_what_opens_and_all_that_was_shown_is_there_at_the_end() {
    let easy = Request::Station(Station::numbered(1).ok().cloned(), Some(Sway::Easy));
    let links = [
        challenge(&daily()),
        challenge(&easy),
        link::read("?seed=7").request.unwrap(),
    ];
    let mut elsewhere = open(&Memory::default(), &practice());
    shoot(&mut elsewhere, 2);
    elsewhere.switch(&daily(), NOW).unwrap();
    shoot(&mut elsewhere, 5);
    let from_elsewhere = elsewhere.backup().unwrap();
    let against_a_friend = Request::Match(Some(Entrant::Friend), Overrides::default());
    let steps = prop::collection::vec((any::<bool>(), step()), 10..50);
    proptest!(seeded(150), |(steps in steps)| {
        let mut trial = Trial {
            store: Memory::default(),
            now: Now { seed: 1000, ..NOW },
            homes: [practice(), against_a_friend.clone(), daily(), daily(), at(1)],
            links: links.clone(),
            backups: vec![from_elsewhere.clone()],
            arrows_shown: Vec::new(),
            stars_shown: BTreeMap::new(),
            dailies_shown: BTreeMap::new(),
        };
        let [mut first, mut second] = [(); 2].map(|()| trial.window());
        for (in_the_first, step) in steps {
            if in_the_first {
                first = trial.take(first, step);
            } else {
                second = trial.take(second, step);
            }
        }
        kill(&trial.store, first);
        kill(&trial.store, second);
        trial.check();
    });
}
