//! The chase's words for a screen reader. They are never drawn, so the fonts need not hold them.

crate::phrases! {
    Told;

    Difficulty: "难度：{0}（{1}）", "Difficulty: {0} ({1})";
    PanelKeys: "上下方向键选择难度，可直接输入 seed，回车开始", "Up and Down choose the difficulty, digits make a seed, and Enter starts";
    ResumeKey: "按 Esc 继续本局", "Escape resumes the round";
    ResultKeys: "回车：{0}；R 重试；N 新一局；Esc 菜单", "Enter: {0}; R retry; N new round; Esc menu";

    Place: "第 {0} 行第 {1} 格", "row {0}, cell {1}";
    Position: "小偷在{0}。官兵在{1}，距离 {2}。城门在{3}，距离 {4}", "Thief at {0}. Guard at {1}, distance {2}. Gate at {3}, distance {4}";
    LegalMoves: "可走：{0}", "You can go: {0}";
    Way: "{0} {1}，到{2}", "{0} {1} to {2}";
    ToGate: "{0}（城门）", "{0} (the gate)";
    ByGuard: "{0}（挨着官兵）", "{0} (next to the guard)";
    ToThief: "{0}（小偷）", "{0} (the thief)";
    Between: "{0}与{1}之间", "between {0} and {1}";
    BuildThere: "架桥：{0}", "Build {0}";
    CutThere: "拆桥：{0}", "Cut {0}";
    Built: "你架的桥在{0}", "You have built {0}";
    WasCut: "你拆的桥在{0}", "You have cut {0}";
    Candidates: "可选的桥有 {0} 座。左右方向键逐个查看，回车确定", "Bridges to choose from: {0}. Left and Right go through them, and Enter picks one";
    Starred: "星标的桥：{0}", "The star is {0}";
    ThiefAnswers: "若走 {0}，小偷会到：{1}", "After {0}, the thief goes to: {1}";
    Bridges: "{0}：{1}", "From {0}: {1}";

    Answers: "若走 {0}，官兵会到：{1}", "After {0}, the guard goes to: {1}";
    Chance: "{0}，概率 {1}%", "{0}, {1}%";
    Stars: "星级：{0}/3（{1}）", "Stars: {0} of 3 ({1})";
    DailyWithStars: "已完成，星级 {0}/3，{1} 步", "Done, stars {0} of 3, {1} {1|move|moves}";
    Slips: "错过必胜走法的步数：{0}", "Moves that gave up the sure win: {0}";
    WastedMoves: "多走的步数：{0}", "Wasted moves: {0}";
    MovesWithIdeas: "用上招数的步数：{0}", "Moves that carry out an idea: {0}";
    PlayedOut: "可能的后续：{0}", "It may go on so: {0}";
    Turn: "你{0}，他{1}", "you {0}, he {1}";
    OtherReplies: "官兵也可能走到：{0}", "The guard may also go to: {0}";
    ReviewKeys: "左右方向键逐步查看，上下方向键跳到失误，S 切换解法，P 从这步接着玩，Esc 返回", "Left and Right step, Up and Down go to a mistake, S shows the solution, P plays from here, and Escape goes back";

    TrailStars: "已得 {0} 星，共 {1} 星", "Stars: {0} of {1}";
    StageWithStars: "{0}，星级 {1}/3", "{0}, stars {1} of 3";
    StageLocked: "{0}，尚未开启", "{0}, closed";
    ChapterKeys: "左右方向键切换章节", "Left and Right turn to another chapter";
    Ending: "本章结尾", "The chapter's ending";

    IdeaScore: "{0}：最近赢了 {1} 局，共 {2} 局", "{0}: wins {1}, rounds {2}";
    Graph: "图中有 {0} 局：起初 {1} 分，最低 {2}，最高 {3}", "Rounds in the graph: {0}. From {1}, lowest {2}, highest {3}";

    DayWithStars: "{0}：已完成 {1}/4，共 {2} 星{3}", "{0}: done {1} of 4, stars {2}{3}";
    AndCounts: "，计入连续天数", ", counts towards days in a row";
    EarlierMonth: "上个月", "Previous month";
    LaterMonth: "下个月", "Next month";
    CalendarKeys: "方向键选择日期，回车打开", "The arrow keys choose a day, and Enter opens it";


    Space: "第 {0} 行第 {1} 位：{2}", "Row {0}, space {1}: {2}";
    IsCell: "格子", "a cell";
    IsEmpty: "空位", "empty";
    BridgeThatWay: "{0}有桥", "a bridge {0}";
    EditorKeys: "方向键移动光标，空格使用工具，Delete 删除格子。C 格子，B 木桥，T 小偷，G 官兵，O 城门。U 撤销，Y 重做，R 换官兵，Q 换题型，S 解法，P 加深，回车试玩", "The arrow keys move the cursor, Space uses the tool, and Delete removes a cell. C cells, B bridges, T thief, G guard, O gate. U undo, Y redo, R another guard, Q another question, S solution, P make it deeper, Enter try it";
}
