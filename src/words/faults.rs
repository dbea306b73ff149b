//! What is wrong with a line of the text game, in the player's language.

use super::Words;
use windage_game::Language;
use windage_notation::Fault;

impl Words {
    pub fn fault(self, fault: &Fault) -> String {
        match self.0 {
            Language::English => fault.to_string(),
            Language::Chinese => in_chinese(fault),
        }
    }
}

fn in_chinese(fault: &Fault) -> String {
    match fault {
        Fault::TooLong { most } => format!("这一行超过了 {most} 字节"),
        Fault::NotText => "其中有零字节，像是没有 BOM 的 UTF-16；请改用 UTF-8".into(),
        Fault::NoNumber { text } => format!("“{text}”不是以数字开头"),
        Fault::NotFinite { text } => format!("“{text}”不是有限的数"),
        Fault::Ambiguous {
            text,
            decimal,
            thousands,
        } => format!("“{text}”可能是 {decimal}，也可能是 {thousands}；请写明其中一个"),
        Fault::UnknownUnit {
            text,
            units,
            suggestion,
        } => {
            let hint = suggestion.map_or(String::new(), |unit| format!("；是不是“{unit}”？"));
            format!("“{text}”不是可用的单位（{units}）{hint}")
        }
        Fault::NeedsUnit { text, units } => format!("“{text}”需要单位（{units}）"),
        Fault::TakesNoUnit { text } => format!("“{text}”是纯数，不带单位"),
        Fault::NotAHold { text } => {
            format!("“{text}”不是两个长度；请先右后上，其后可加等待时间，例如 -12cm 0 3s")
        }
        Fault::TooFar { text, furthest } => {
            format!("“{text}”离靶心超过 {furthest} 米；不带单位的数字按米计，也许你想写 cm")
        }
        Fault::BadWait { text, longest } => format!("“{text}”不是 0 到 {longest} 秒的等待时间"),
    }
}
