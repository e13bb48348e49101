//! The words that both games show.

use crate::{as_displayed, phrases};

as_displayed!(crate::day::Day, crate::planes::Cell);

phrases! {
    General;

    Title: "六边形追击", "Hex Chase"; // bold
    Planes: "炸飞机", "Planes"; // bold
    OtherLanguage: "English", "中文";

    Resume: "继续本局", "Resume";
    Menu: "菜单", "Menu";
    Review: "复盘", "Review"; // bold
    YourTurn: "你的回合", "Your turn"; // bold
    EndOf: "{0}：终局", "{0}: the end"; // bold
    Earlier: "上一步", "Previous";
    Later: "下一步", "Next"; // bold
    RulesAndKeys: "规则与按键", "Rules and keys"; // bold

    Settings: "设置", "Settings"; // bold
    SoundOn: "声音：开", "Sound: on";
    SoundOff: "声音：关", "Sound: off";
    NoSound: "声音：此版本没有", "Sound: not in this version";
    MotionOn: "动画：开", "Motion: on";
    MotionOff: "动画：关", "Motion: off";
    TextSize: "字号：{0}%", "Text size: {0}%";

    Storage: "设置与记录", "Saved settings"; // bold
    NotSaving: "这里无法保存：{0}。改动只保留到关闭游戏。", "Nothing can be saved here: {0}. Changes last until you close the game.";
    NotSaved: "无法保存：{0}", "Not saved: {0}";
    StorageFull: "存储空间已满", "the storage is full";
    StorageDenied: "存储只读或被禁用", "the storage is read-only or blocked";
    StorageFailed: "存储无法使用", "the storage cannot be reached";
    WouldBeTooLarge: "文件将超过 {0} MB", "the file would be over {0} MB";
    NoFreeName: "文件及其备用文件都无法使用", "the file and its spares are unusable";
    FileUnreadable: "{0} 无法读取。", "{0} cannot be read.";
    FileTooLarge: "{0} 超过了 {1} MB。", "{0} is over {1} MB.";
    FileDamaged: "{0} 的第 {1} 行已损坏{2}：{3}。", "{0} is damaged at line {1}{2}: {3}.";
    InField: "（字段 {0}）", ", in {0}";
    CutShort: "文件不完整", "the file is cut short";
    NotJson: "这不是正确的 JSON 对象", "that is not a sound JSON object";
    UnknownField: "游戏不认识这个字段", "the game knows no such field";
    MissingField: "缺少这个字段", "that field is missing";
    RepeatedField: "这个字段出现了两次", "that field comes twice";
    WrongType: "值的类型不对", "the value is of the wrong type";
    BreaksRules: "这一局不合规则", "that match breaks the rules";
    BadValue: "这里不能用这个值", "the value is not one that it can have";
    FileNewer: "{0} 来自更新的版本。", "{0} comes from a newer version.";
    FileKept: "它已原样保留，不会被覆盖。", "It is kept as it is, and will not be overwritten.";
    SavingBeside: "游戏会另存一份，照常进行。", "The game goes on, and saves beside it.";
    Understood: "知道了", "OK"; // bold

    Transfer: "导出与导入", "Export and import"; // bold
    Exported: "已导出：{0}", "Exported: {0}";
    Offered: "已请浏览器下载 {0}。如果没有收到文件，可以复制它的文字。", "The browser was asked to download {0}. If no file came, copy its text instead.";
    PastedText: "粘贴的文字", "Pasted text";
    CopyText: "复制文字", "Copy the text";
    NotExported: "导出失败：{0}", "Not exported: {0}";
    Save: "保存", "Save"; // bold
    NameTooLong: "名字太长：最多 {0} 个字", "Too long: a name has at most {0} {0|character|characters}";
    OfferedFile: "已请浏览器下载 {0}。如果没有收到文件，请换系统浏览器打开。", "The browser was asked to download {0}. If no file came, open the game in your usual browser.";

    Pack: "题集", "Pack"; // bold
    RoundNumber: "第 {0} 关", "Round {0}"; // bold
    OpenPack: "打开题集", "Open a pack"; // bold
    EditPack: "编辑", "Edit"; // bold
    SendPack: "发送", "Send"; // bold
    PrintPack: "打印", "Print"; // bold
    PackResults: "成绩", "Results"; // bold
    PacksAreFull: "最多保存 {0} 个题集，请先删除一个。", "The list holds {0} packs. Delete one to make room.";
    PackIsFull: "一个题集最多 {0} 关", "A pack has at most {0} rounds";

    Address: "分享网址", "Address for links"; // bold
    AddressIs: "填上网页版游戏的网址，分享的链接就能直接打开。", "Give the address of a site that holds this game, and Share makes links that open there.";
    WithoutAddress: "留空时，分享的内容要粘贴到 seed 输入框里。", "With none, a friend pastes what you share into the seed field.";
    UsualAddress: "留空时使用 {0}", "With none, links begin with {0}";
    NoAddress: "这不是网址。例如：https://example.org/chase/", "That is not a web address, such as https://example.org/chase/";
    AddressTooLong: "网址太长：最多 {0} 个字符", "Too long: an address has at most {0} {0|character|characters}";
}
