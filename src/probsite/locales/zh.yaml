# Chinese, translated by language models. No person has reviewed it.

# The interface.
English: 中文
', ': 、
Skip to the text: 跳到正文
Site: 站点
Search: 搜索
Close: 关闭
Nothing found.: 没有找到。
Light or dark: 切换深浅色
Built with probsite.: 由 probsite 生成。
Edit this page: 编辑本页
Examples: 例题
Chapters: 章节
On this page: 本页目录
'Builds on:': 预备知识：
'Read next:': 接着读：
Previous and next: 上一页与下一页
Previous: 上一页
Next: 下一页
This page has not been translated yet, so here is the original.: 本页尚未翻译，以下是原文。
Reset: 复位
Controls: 参数控件
Go to the controls: 转到参数控件
Show or hide the controls: 展开或收起控件
Play: 播放
Draw again: 重新抽样
Sample: 样本
Could not load. Reload the page.: 加载失败，请刷新页面。
worked example: 道例题
worked examples: 道例题
computed run: 次计算
computed runs: 次计算
check by a second route: 项独立核对
checks by a second route: 项独立核对
What builds on what: 先修关系
An arc joins each page to the ones that it builds on. Point at a page, or tab to it, to see all that leads there.: 弧线把每一页和它的预备知识连在一起。用鼠标指向某一页，或用 Tab 键选中它，就能看到通往它的全部页面。
Page not found: 找不到页面
There is no page at this address.: 这个地址没有页面。
Go to the home page: 回到首页
Figure {number}: 图 {number}
Table {number}: 表 {number}
Exercise {number}: 练习 {number}
Definition: 定义
Pitfall: 误区
Note: 注
Back to the text: 回到正文
(The terms are rounded, so their last digits need not add up.): （各项经过四舍五入，末位相加可能与总和略有出入。）
Other numbers: 换一组数
Your answer, to a whole number: 你的答案（取整数）
Your answer, to 1 decimal place: 你的答案（保留 1 位小数）
Your answer, to {digits} decimal places: 你的答案（保留 {digits} 位小数）
Check: 检查
Right.: 答对了。
Not yet. Try again, or open the solution.: 还不对。再试一次，或者看看解答。
Type the number alone, in the unit that the question asks for.: 请按题目要求的单位作答，只输入数字。
Type a decimal, a fraction or a percentage.: 请输入小数、分数或百分数。
Solution: 解答
Not yet.: 还不对。
Close. Give more digits.: 很接近了，请多保留几位。
That can be read in two ways. Type it like {number}.: 这个写法有两种读法，请写成 {number} 的形式。
Choose one.: 请选一项。
Your answer: 你的答案
I have compared it with the solution: 我已对照过解答
Hint: 提示
Hint {number}: 提示 {number}
Sheet {number}: 第 {number} 份
Name: 姓名
Key: 参考答案
Answer: 答案
Run it yourself: 自己跑一遍
Copy: 复制
Copied: 已复制
Output: 输出
How these numbers were checked: 这些数字是怎样核对的
These numbers have no second route: 这些数字未经第二种方法核对
These checks ran when the page was built. Had one failed, the page would not have been published. A simulated value has a dotted underline, and its standard error follows the ±.: 生成本页时做了下面这些核对；只要有一项不通过，本页就不会发布。模拟得到的数值带有点状下划线，± 之后是它的标准误。
Each number on this page was computed once. None was compared with a second route.: 本页的每个数字都只算了一遍，没有用第二种方法核对。
looser check: 项较宽松的核对
looser checks: 项较宽松的核对
equation proofread: 处算式经过验算
equations proofread: 处算式经过验算
passed over by the proofreader: 处算式未能验算
Confirmed by a second route.: 已由第二种方法确认。
Each check would fail a value that was a tenth larger or smaller.: 数值只要偏大或偏小十分之一，核对就不会通过。
Consistent with a bound or a looser comparison.: 与某个界或较宽松的比较相符。
A wrong value could pass these.: 错误的数值也可能通过这些核对。
Shown with no second route.: 以下数值未经第二种方法确认。
the data is not published: 数据未公开
'{first}, against {second}': '{first}，对照{second}'
Steps on the way: 中间步骤
the column “{heading}”: “{heading}”一列
'With other parameters:': 另一组参数：
worst of {count}: '{count} 项中最差的一项'
the nearer bound: 较近的界
may differ by {allowed}: 容许相差 {allowed}
Simulated, with standard error {stderr}: 模拟值，标准误为 {stderr}
'{heading}: standard error': '{heading}：标准误'

# Running a listing.
Run: 运行
Stop: 停止
Python, editable: Python（可修改）
Output before your changes: 修改之前的输出
Run needs a served site, and this page was opened from disk.: 本页是从磁盘直接打开的；要运行代码，请通过服务器访问网站。
Loading Python…: 正在加载 Python…
Running…: 正在运行…
Stopped.: 已停止。
Output of your run: 本次运行的输出
Output of your run, which differs from the checked one. Reset shows that.: 本次运行的输出，与核对过的输出不同。按“复位”可查看后者。
The code stopped with an error.: 代码出错，已中止。
Only NumPy and the standard library can be imported here.: 这里只能导入 NumPy 和标准库。
Python could not be loaded. Check the connection, and try again.: 无法加载 Python。请检查网络，然后重试。
"In a browser, NumPy's default integers have 32 bits, and silently wrap around above 2,147,483,647. For larger ones, write dtype=np.int64 or dtype=float.": 在浏览器中，NumPy 的默认整数只有 32 位，超过 2,147,483,647 就会溢出，而且不报错。需要更大的数时，请写 dtype=np.int64 或 dtype=float。
Licences: 许可证

# Searching and finding the way.
Loading…: 正在加载…
The index could not be loaded. Press Enter to try again.: 无法加载索引。按回车键重试。
'Step {step} of {steps}': 第 {step} 步，共 {steps} 步
Next step: 下一步
Previous step: 上一步
You have reached the end of this path.: 这条路线到此结束。
Menu: 菜单

# Words that many computations share.
bits: 比特
nats: 奈特
yes: 是
no: 否
Outcome: 结果
Total: 合计
probability: 概率
density: 密度
simulation: 模拟
enumeration: 枚举
quadrature: 数值积分
closed form: 闭式解
the definition: 定义
numerical optimisation: 数值优化
Theorem: 定理
Lemma: 引理
Corollary: 推论
Example: 例
Proof: 证明
Details: 详细说明
References: 参考文献
'Theorem {number}': 定理 {number}
'Lemma {number}': 引理 {number}
'Corollary {number}': 推论 {number}
'Example {number}': 例 {number}
'{name} in “{page}”': 《{page}》中的{name}
'Draft: this page is shown in the preview only, and is not published.': 草稿：此页只在预览中显示，不会发布。
