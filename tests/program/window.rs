//! The real window under Xvfb, with real mouse and key events.

use super::*;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

const SCREEN: (usize, usize) = (1280, 720);

/// Ends when it is dropped, so that a failed test leaves nothing running.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    for _ in 0..900 {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("it never came about that {what}");
}

struct Game {
    process: Process,
    _server: Process,
    events: Receiver<Value>,
    display: String,
    desk: Desk,
}

impl Game {
    fn start(flags: &str) -> Self {
        Self::start_at(Desk::new(), "", flags)
    }

    /// With a Vulkan that fails when it is told to.
    fn start_to_fail(variables: &str) -> Self {
        let desk = Desk::new();
        desk.write("vulkan.c", include_str!("failing_vulkan.c"));
        let real = r#"-DREAL_VULKAN=\"$(cc -print-file-name=libvulkan.so.1)\""#;
        // If it were unloaded, the real one would answer to its name the next time.
        let built = desk.feed(
            &format!("cc -shared -fPIC -z nodelete {real} vulkan.c -o libvulkan.so.1"),
            "",
        );
        assert_eq!(built.code, Some(0), "{}", built.err);
        Self::start_at(
            desk,
            &format!("LD_LIBRARY_PATH=. {variables}"),
            "--seed 1 --wind 0 2>said",
        )
    }

    fn start_at(desk: Desk, variables: &str, flags: &str) -> Self {
        let mut server = desk
            .shell(
                "exec Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x720x24 -fbdir . 2>/dev/null",
            )
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb is missing: run scripts/test");
        let display = format!(":{}", number.unwrap());
        let mut command = desk.shell(&format!(
            "exec env {variables} windage --events --data-dir d {flags}"
        ));
        let mut game = command
            .env("DISPLAY", &display)
            .stderr(Stdio::inherit())
            .spawn()
            .unwrap();
        let (sender, events) = channel();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                let _ = sender.send(serde_json::from_str(&line).unwrap());
            }
        });
        Self {
            process: Process(game),
            _server: Process(server),
            events,
            display,
            desk,
        }
    }

    fn act(&self, actions: &str) {
        assert!(
            self.desk
                .shell(&format!("xdotool {actions}"))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    fn next(&self, kind: &str) -> Value {
        let event = self
            .events
            .recv_timeout(Duration::from_secs(90))
            .expect("the game sent no event");
        assert_eq!(event["event"], kind);
        event
    }

    /// Shoots by the keyboard, and skips to the next arrow. A machine so busy that it hears of the
    /// press and the release together takes them as a let-down, so then it is tried again.
    fn shoot(&self) -> Value {
        let mut hits = (0..10).filter_map(|_| {
            self.act("keydown space sleep 1.2 keyup space key Return");
            self.events.recv_timeout(Duration::from_secs(8)).ok()
        });
        let hit = hits.next().expect("the game sent no event");
        assert_eq!(hit["event"], "hit");
        self.act("key Return");
        hit
    }

    /// The left, top, right and bottom of the face's blue ring near the middle of the screen.
    fn blue_ring(&self) -> Option<[usize; 4]> {
        // Xvfb keeps its screen in a file, whose pixels come last.
        let dump = std::fs::read(self.desk.path("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - 4 * SCREEN.0 * SCREEN.1..]
            .chunks(4)
            .enumerate();
        let blue =
            pixels.filter(|(_, bgr)| bgr[0] > 165 && bgr[2] < 85 && (120..165).contains(&bgr[1]));
        let places = blue
            .map(|(i, _)| (i % SCREEN.0, i / SCREEN.0))
            .filter(|(x, y)| (440..840).contains(x) && (200..520).contains(y));
        places.map(|(x, y)| [x, y, x, y]).reduce(|a, b| {
            [
                a[0].min(b[0]),
                a[1].min(b[1]),
                a[2].max(b[2]),
                a[3].max(b[3]),
            ]
        })
    }

    /// Waits for the view to close in on a face that is at least an eighth of the window's height.
    fn await_full_draw(&self) -> [usize; 4] {
        std::thread::sleep(Duration::from_millis(1200));
        for _ in 0..600 {
            // The blue ring is three fifths of the face.
            if let Some(ring) = self
                .blue_ring()
                .filter(|ring| (ring[3] - ring[1]) * 5 / 3 >= SCREEN.1 / 8)
            {
                return ring;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("the target is not in the picture");
    }
}

#[test]
fn the_window_plays_by_mouse_and_by_keyboard() {
    let game = Game::start("--seed 1 --wind 0");
    assert_eq!(game.next("ready")["arrows"], 0);
    game.act("search --name Windage windowfocus --sync mousemove 640 360 mousedown 1");
    let [left, top, right, bottom] = game.await_full_draw();
    assert!(
        (left + right).abs_diff(SCREEN.0) < 12 && (top + bottom).abs_diff(SCREEN.1) < 12,
        "the pin starts on the centre"
    );
    game.act("mousemove_relative 60 0 sleep 0.5 mouseup 1");
    let hit = game.next("hit");
    assert!(
        hit["hit"] == "face" && number(&hit["right_m"]) > 0.05,
        "{hit}"
    );
    near(&hit["up_m"], 0.0, 0.2);
    assert_eq!(game.desk.read("d/round.jsonl").lines().count(), 2);

    // A right click lets down, and so does a loss of focus. Neither costs an arrow.
    game.next("ready");
    game.act("mousedown 1 sleep 1 click 3 mouseup 1 key c keydown space sleep 1");
    game.act("search --maxdepth 0 --name '' windowfocus sleep 1 keyup space");
    game.act("search --name Windage windowfocus --sync sleep 1 keydown space");
    game.await_full_draw();
    game.act("key Left Left Left Left Left Left Left Left sleep 0.3 keyup space");
    let hit = game.next("hit");
    assert!(
        hit["arrows"] == 2 && hit["hit"] == "face" && number(&hit["right_m"]) < -0.04,
        "{hit}"
    );

    // The menu's fourth row is a new round. Another bow is chosen for it, and the old one is kept.
    game.next("ready");
    game.act("windowsize $(xdotool search --name Windage) 800 600");
    game.act("key Escape Down Down Down Return Down Right Down Down Return");
    let ready = game.next("ready");
    assert!(ready["setup"] == "compound" && ready["arrows"] == 0);
    assert_eq!(game.desk.saved_arrows("round-1.jsonl"), 2);
}

#[test]
fn the_mouse_aims_on_when_the_pointer_has_reached_the_screens_edge() {
    let game = Game::start("--seed 1 --wind 0");
    game.next("ready");
    game.act("search --name Windage windowfocus --sync mousemove 20 360 mousedown 1");
    game.await_full_draw();
    game.act(&"mousemove_relative -- -20 0 sleep 0.2 ".repeat(10));
    game.act("mouseup 1");
    // 200 pixels are a tenth of a view that is 3 m across. The pointer's own 20 would be 3 cm.
    near(&game.next("hit")["right_m"], -0.3, 0.08);
}

#[test]
fn a_daily_is_shot_to_its_end_and_gives_a_picture_and_a_link() {
    let game = Game::start("--mode daily --quality low");
    game.next("ready");
    game.act("search --name Windage windowfocus --sync");
    for arrow in 1..=12 {
        assert_eq!(game.shoot()["arrows"], arrow);
        game.next(if arrow < 12 { "ready" } else { "end" });
    }
    // The rows are: go again, the link, the picture.
    game.act("key Down Return Down Return");
    let picture = game.desk.path("windage-daily-1.png");
    wait_until("there is a picture", || picture.exists());
    let file = BufReader::new(std::fs::File::open(picture).unwrap());
    assert_eq!(
        png::Decoder::new(file).read_info().unwrap().info().size(),
        (1080, 1080)
    );

    // The link is opened from the clipboard: home, saved games, and the row after the one game.
    game.act("key Escape Down Down Down Down Down Down Down Down Return Down Return");
    game.next("ready");
    assert!(game.shoot()["ghost"]["score"].is_number());
}

#[test]
fn a_lost_device_or_surface_is_opened_again_and_the_round_goes_on() {
    for (variables, losses) in [
        ("", &["device", "wait"][..]),
        ("POSE_AS_A_GPU=1", &["surface", "device"]),
    ] {
        let game = Game::start_to_fail(variables);
        game.next("ready");
        game.act("search --name Windage windowfocus --sync");
        for (before, lost) in losses.iter().enumerate() {
            game.desk.write(lost, "");
            wait_until("it is lost", || !game.desk.path(lost).exists());
            assert_eq!(game.shoot()["arrows"], before + 1);
            game.next("ready");
        }
        // The picture is a new one, and not the last before the loss.
        game.act("keydown space");
        game.await_full_draw();
        assert_eq!(game.desk.saved_arrows("round.jsonl"), losses.len() as u64);
        assert!(!game.desk.read("said").contains("panicked"));
    }
}

#[test]
fn graphics_that_keep_failing_give_way_to_the_text_game() {
    let mut game = Game::start_to_fail("");
    game.next("ready");
    game.act("search --name Windage windowfocus --sync");
    game.shoot();
    game.desk.write("always", "");
    let mut keyboard = game.process.0.stdin.take().unwrap();
    keyboard.write_all(b"0 0\n").unwrap();
    drop(keyboard);
    wait_until("the game ends", || {
        game.process.0.try_wait().unwrap().is_some()
    });
    assert!(game.process.0.wait().unwrap().success());
    let said = game.desk.read("said");
    assert!(
        said.contains("(the graphics device was lost), so the game is played in text"),
        "{said}"
    );
    assert!(!said.contains("panicked"), "{said}");
    assert_eq!(game.desk.saved_arrows("round.jsonl"), 2);
}

#[test]
fn a_letter_is_the_one_on_a_french_keyboards_key() {
    let game = Game::start("--seed 1 --wind 0");
    game.next("ready");
    let mut french = game.desk.shell("setxkbmap fr");
    assert!(
        french
            .env("DISPLAY", &game.display)
            .status()
            .unwrap()
            .success()
    );
    // By its code, which is that of the key beside Caps Lock.
    game.act("search --name Windage windowfocus --sync key 38");
    game.shoot();
    assert!(game.desk.read("d/round.jsonl").contains("heavy-point"));
}

#[test]
fn a_sound_server_that_hangs_up_is_called_again() {
    let desk = Desk::new();
    let server = std::os::unix::net::UnixListener::bind(desk.path("pulse")).unwrap();
    server.set_nonblocking(true).unwrap();
    let game = Game::start_at(desk, "PULSE_SERVER=unix:$PWD/pulse", "--seed 1");
    game.next("ready");
    wait_until("it calls", || server.accept().is_ok());
    wait_until("it calls again", || server.accept().is_ok());
}
