//! The words that both games show.

use crate::{as_displayed, phrases};

as_displayed!(crate::day::Day, crate::planes::Cell);

phrases! {
    General;

    Title: "六边形追击", "Hex Chase"; // bold
    Planes: "打飞机", "Planes"; // bold
    OtherLanguage: "English", "中文";

    Resume: "继续本局", "Resume";
    Menu: "菜单", "Menu";
    Review: "复盘", "Review"; // bold
    YourTurn: "你的回合", "Your turn"; // bold
    EndOf: "{}：终局", "{}: the end"; // bold
    Earlier: "上一步", "Previous";
    Later: "下一步", "Next"; // bold
    RulesAndKeys: "规则与按键", "Rules and keys"; // bold

    Settings: "设置", "Settings"; // bold
    SoundOn: "声音：开", "Sound: on";
    SoundOff: "声音：关", "Sound: off";
    NoSound: "声音：此版本没有", "Sound: not in this build";
    HowToGetSound: "要有声音，请在构建时加上 --features sound", "For sound, build with --features sound";
    MotionOn: "动画：开", "Motion: on";
    MotionOff: "动画：关", "Motion: off";
    TextSize: "字号：{}%", "Text size: {}%";

    Storage: "设置与记录", "Saved settings"; // bold
    NotSaving: "这里无法保存：设置和记录只保留到关闭游戏。", "Nothing can be saved here: settings and records last until you close the game.";
    FileUnreadable: "{} 无法读取。", "{} cannot be read.";
    FileTooLarge: "{} 超过了 {} MB。", "{} is over {} MB.";
    FileDamaged: "{} 的第 {} 行已损坏。", "{} is damaged at line {}.";
    FileNewer: "{} 来自更新的版本。", "{} comes from a newer version.";
    FileKept: "它已原样保留，不会被覆盖。", "It is kept as it is, and will not be overwritten.";
    SavingBeside: "游戏会另存一份，照常进行。", "The game goes on, and saves beside it.";
    Understood: "知道了", "OK"; // bold
}
