from datetime import datetime
import poisk

n, m = map(int, input('Введите n и m через пробел: ').split())
pole = poisk.sozdat(n, m)
print('\nЛабиринт:')
for stroka in pole:
    print(*stroka)

if poisk.idti(pole, 0, 0):
    otvet = 'Путь: ' + ' → '.join(f'({i}, {j})' for i, j in poisk.put)
else:
    otvet = 'Пути нет'
print(otvet)

with open('results/history.txt', 'a', encoding='utf-8') as f:
    f.write(f'{datetime.now():%d.%m %H:%M} {n}x{m} {otvet}\n')
