//! Words for a screen reader. They are never drawn, so the fonts need not hold them.

phrases! {
    /// Something that the game tells a screen reader. `{}` marks where a value goes.
    Spoken;

    Sentence: "{}。", "{}.";
    Separator: "；", "; ";
    Focus: "焦点：{}", "Focus: {}";

    Difficulty: "难度：{}（{}）", "Difficulty: {} ({})";
    PanelKeys: "上下方向键选择难度，可直接输入 seed，回车开始", "Up and Down choose the difficulty, digits make a seed, and Enter starts";
    ResumeKey: "按 Esc 继续本局", "Escape resumes the round";
    ResultKeys: "回车：{}；R 重试；N 新一局；Esc 菜单", "Enter: {}; R retry; N new round; Esc menu";

    Place: "第 {} 行第 {} 格", "row {}, cell {}";
    Position: "小偷在{}。官兵在{}，距离 {}。城门在{}，距离 {}", "Thief at {}. Guard at {}, distance {}. Gate at {}, distance {}";
    LegalMoves: "可走：{}", "You can go: {}";
    Way: "{} {}，到{}", "{} {} to {}";
    ToGate: "{}（城门）", "{} (the gate)";
    ByGuard: "{}（挨着官兵）", "{} (next to the guard)";
    Bridges: "{}：{}", "From {}: {}";

    UpLeft: "左上", "up-left";
    UpRight: "右上", "up-right";
    Left: "向左", "left";
    Right: "向右", "right";
    DownLeft: "左下", "down-left";
    DownRight: "右下", "down-right";
}
