package decode

import (
	"bytes"
	"encoding/binary"
)

const exifMark = "Exif\x00\x00"

// cut splits data after so many bytes. Both parts are nil if there are fewer.
func cut(data []byte, length int64) (part, rest []byte) {
	if length > int64(len(data)) {
		return nil, nil
	}
	return data[:length], data[length:]
}

func jpegEXIF(data []byte) []byte {
	const padding, app1, startOfScan = 0xff, 0xe1, 0xda
	for data = data[2:]; len(data) >= 4 && data[0] == 0xff && data[1] != startOfScan; {
		marker := data[1]
		if marker == padding {
			data = data[1:]
			continue
		}
		var segment []byte
		segment, data = cut(data[2:], int64(binary.BigEndian.Uint16(data[2:])))
		if marker == app1 && has(segment, 2, exifMark) {
			return segment[2:]
		}
	}
	return nil
}

func pngEXIF(data []byte) []byte {
	for _, data = cut(data, 8); len(data) >= 12; {
		var chunk []byte
		if chunk, data = cut(data, 12+int64(binary.BigEndian.Uint32(data))); has(chunk, 4, "eXIf") {
			return chunk[8 : len(chunk)-4]
		}
	}
	return nil
}

func webpEXIF(data []byte) []byte {
	for _, data = cut(data, 12); len(data) >= 8; {
		var chunk []byte
		length := int64(binary.LittleEndian.Uint32(data[4:]))
		if chunk, data = cut(data, 8+length); has(chunk, 0, "EXIF") {
			return chunk[8:]
		}
		_, data = cut(data, length%2)
	}
	return nil
}

// orientationIn reads an EXIF block. A picture whose block is broken lies as it is stored.
func orientationIn(block []byte) orientation {
	const orientationTag, short, entrySize = 0x0112, 3, 12
	block = bytes.TrimPrefix(block, []byte(exifMark))
	var order binary.ByteOrder
	switch {
	case len(block) < 8:
		return orientation{}
	case has(block, 0, "II*\x00"):
		order = binary.LittleEndian
	case has(block, 0, "MM\x00*"):
		order = binary.BigEndian
	default:
		return orientation{}
	}
	_, directory := cut(block, int64(order.Uint32(block[4:])))
	count, entries := cut(directory, 2)
	for i := 0; len(entries) >= entrySize && i < int(order.Uint16(count)); i, entries = i+1, entries[entrySize:] {
		if order.Uint16(entries) == orientationTag && order.Uint16(entries[2:]) == short {
			return numbered(order.Uint16(entries[8:]))
		}
	}
	return orientation{}
}
